import { applyBuff, findBuff, removeBuff, setStacks, type BuffDef } from './buffs.ts';
import { startFleeing, startFollowingLure } from '../movement/detours.ts';
import { INVULNERABLE, LEVITATED, RESISTING, UNTARGETABLE } from './flags.ts';
import { emit, isHeard } from '../tick/hooks.ts';
import { fillStagger, STAGGERING } from './stagger.ts';
import { STATUSES, type StatusName } from './status-table.ts';
import { secondsOf } from '../tick/time.ts';
import type { Enemy, Unit } from './unit.ts';

const BEYOND_REACH = INVULNERABLE | UNTARGETABLE;
const HEAVY_ABOVE = 3;
const MAX_RESIST = 95;
const MAX_PALSY = 3;
const SHED_PALSY: BuffDef['pulse'] = { seconds: 5, run: shedPalsy };
const ALLY_BUFFS: Partial<Record<StatusName, BuffDef>> = {};
const ENEMY_BUFFS: Partial<Record<StatusName, BuffDef>> = {};

/**
 * False if the target refused it. `value` replaces the default of a status that has one.
 * With `afresh`, it is reported as entered even if the target has it.
 */
export function applyStatus(
  source: Unit | null,
  target: Unit,
  status: StatusName,
  seconds: number,
  value = STATUSES[status].value ?? 0,
  afresh = false,
): boolean {
  if (!target.isAlly && target.record.stagger) buildStagger(source, target, status, seconds);
  if (refuses(target, status)) return false;
  const signal = { source, target, status, seconds, value };
  if (!emit(target.field, 'beforeStatus', signal)) return false;

  const cold = status === 'cold' && findBuff(target, 'cold');
  const lasting = shorten(target, status, signal.seconds);
  if (cold && !refuses(target, 'freeze')) {
    const remaining = secondsOf(cold.endsAt - target.field.buffClock);
    if (target.isAlly) enter(source, target, 'cold', lasting, 0);
    else removeBuff(target, cold);
    enter(source, target, 'freeze', Math.max(remaining, lasting), 0);
  } else {
    enter(source, target, status, lasting, signal.value, afresh);
  }
  return true;
}

export const hasStatus = (unit: Unit, status: StatusName): boolean => findBuff(unit, status) !== undefined;

export function shedPalsy(unit: Unit): void {
  const palsy = findBuff(unit, 'palsy');
  if (palsy) setStacks(unit, palsy, palsy.stacks - 1);
}

/** Control counts whether or not it lands, and a second Cold counts as the Freeze that it would be. */
function buildStagger(source: Unit | null, enemy: Enemy, status: StatusName, seconds: number): void {
  const { stagger } = enemy.record;
  const counts = STAGGERING.includes(status) || (status === 'cold' && hasStatus(enemy, 'cold'));
  if (stagger && counts && !refuses(enemy, 'staggered') && fillStagger(enemy, stagger, seconds))
    enter(source, enemy, 'staggered', stagger.seconds, stagger.takenPct);
}

function refuses(target: Unit, status: StatusName): boolean {
  if (!target.alive) return true;
  if (!STATUSES[status].friendly && (target.flags & BEYOND_REACH) === BEYOND_REACH) return true;
  if (target.isAlly) return false;
  if (status === 'levitate' && (target.motion === 'fly' || target.flags & LEVITATED)) return true;
  return target.hidden || target.record.immune?.includes(status) === true;
}

function shorten(target: Unit, status: StatusName, seconds: number): number {
  const { control, halvedIfHeavy } = STATUSES[status];
  const resist = control && target.flags & RESISTING ? (findBuff(target, 'resist')?.def.strength ?? 0) : 0;
  const heavy = halvedIfHeavy && !target.isAlly && target.weight > HEAVY_ABOVE;
  return seconds * (1 - Math.min(resist, MAX_RESIST) / 100) * (heavy ? 0.5 : 1);
}

function enter(
  source: Unit | null,
  target: Unit,
  status: StatusName,
  seconds: number,
  value: number,
  afresh = false,
): void {
  const entered = afresh || !hasStatus(target, status);
  applyBuff(target, buffFor(status, value, !target.isAlly), seconds);
  if (!target.isAlly && status === 'fear') startFleeing(target, source);
  if (!target.isAlly && status === 'lure') startFollowingLure(target, source ?? target);
  if (isHeard('statusApplied', source, target))
    emit(target.field, 'statusApplied', { source, target, status, seconds, value, entered });
}

/** Only the buffs of default values are kept, since the others are without number. */
function buffFor(status: StatusName, value: number, onEnemy: boolean): BuffDef {
  if (value !== (STATUSES[status].value ?? 0)) return defineBuff(status, value, onEnemy);
  return ((onEnemy ? ENEMY_BUFFS : ALLY_BUFFS)[status] ??= defineBuff(status, value, onEnemy));
}

function defineBuff(status: StatusName, value: number, onEnemy: boolean): BuffDef {
  const rule = STATUSES[status];
  return {
    key: status,
    status,
    mode: status === 'palsy' ? 'stack' : rule.value === undefined ? 'extend' : 'strongest',
    maxStacks: status === 'palsy' ? MAX_PALSY : Infinity,
    strength: value,
    dispel: rule.dispel ?? 'any',
    harmful: !rule.friendly,
    flags: rule.flags,
    mods: rule.mods?.(value, onEnemy),
    pulse: status === 'resist' ? SHED_PALSY : undefined,
  };
}
