import { extendRange } from '../../grid.ts';
import { GROUNDED, LEVITATED } from './flags.ts';
import { TICKS_PER_SECOND } from '../spec.ts';
import { ticksFor } from '../tick/time.ts';
import type { Ally, Enemy, Unit } from './unit.ts';

const TILES_PER_SPEED = 0.5;
const DEFAULT_SWING = { length: 0.35, strikeAt: 0 };

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

const raise = (value: number, percent: number): number => value * Math.max(0, 1 + percent / 100);

/** Works out a unit's stats from its base and its modifier totals. */
export function deriveStats(unit: Unit): void {
  const { base, totals } = unit;
  unit.atk = Math.max(0, (raise(base.atk + totals.atk, totals.atkPct) + totals.atkFinal) * totals.atkTimes);
  unit.def = Math.max(0, raise(base.def + totals.def, totals.defPct) * totals.defTimes);
  unit.res = clamp((base.res + totals.res) * totals.resTimes, 0, 100);

  const maxHp = Math.max(1, raise(base.hp + totals.hp, totals.hpPct) * totals.hpTimes);
  if (maxHp !== unit.maxHp) {
    unit.hp = (unit.hp / unit.maxHp) * maxHp;
    unit.maxHp = maxHp;
  }
  unit.regenPerTick = (totals.regen + (maxHp * totals.regenPct) / 100) / TICKS_PER_SECOND;
  unit.regenerates = unit.regenPerTick > 0;

  const aspd = clamp(100 + totals.aspd, 20, 600);
  unit.interval = (base.attackTime * Math.max(0.1, 1 + totals.intervalPct / 100) * 100) / aspd;
  unit.intervalTicks = ticksFor(unit.interval);

  if (unit.isAlly) unit.blockCount = Math.max(0, base.block + totals.block) * totals.blockTimes;
  else deriveEnemyStats(unit);
}

export function moveSpeedOf({ base, totals }: Unit): number {
  return Math.max(0, (base.speed + totals.speed) * totals.speedTimes);
}

function deriveEnemyStats(enemy: Enemy): void {
  enemy.tilesPerTick = (moveSpeedOf(enemy) * TILES_PER_SPEED) / TICKS_PER_SECOND;
  enemy.weight = Math.max(0, enemy.base.weight + enemy.totals.weight);
  enemy.inAir = (enemy.motion !== 'walk' || (enemy.flags & LEVITATED) !== 0) && !(enemy.flags & GROUNDED);

  const { length, strikeAt } = enemy.record.swing ?? DEFAULT_SWING;
  const pace = Math.min(1, enemy.interval / length);
  enemy.windUpTicks = ticksFor(strikeAt * pace);
  enemy.recoveryTicks = ticksFor(length * pace) - enemy.windUpTicks;
}

/** Works out the tiles that an ally covers, now and for the trigger of its skill. */
export function deriveRange(ally: Ally): void {
  const { cell, dir, field, kit, skill } = ally;
  const from = { row: cell.row, col: cell.col, dir };
  const lastingReach = ally.buffs.reduce(
    (sum, { def }) => sum + ((def.persistent && def.mods?.reach) || 0),
    0,
  );
  ally.range = extendRange((skill?.active && skill.def.range) || kit.range, ally.totals.reach);
  const relayed = ally.relays.flatMap(({ rangeCells }) => rangeCells);
  ally.rangeCells = [...new Set([...field.cells.inRange(from, ally.range), ...relayed])];
  ally.initialCells = [...field.cells.inRange(from, extendRange(kit.range, lastingReach)), ...relayed];
  if (!skill) return;
  const { trigger, range } = skill.def;
  const area = 'area' in trigger ? trigger.area : trigger.on === 'activeRange' ? range : null;
  skill.watched = area ? field.cells.inRange(from, area) : [];
}
