// Every way of leaving the field.
import type { AllyStats } from '../../content.ts';
import type { Totals } from './modifiers.ts';
import { indexAllies, release, releaseUnholdable } from '../movement/blocking.ts';
import { dropPassingBuffs } from './buffs.ts';
import { relocate } from './deployment.ts';
import type { Field, Player } from '../field.ts';
import type { ExitReason } from '../output/frames.ts';
import { emit } from '../tick/hooks.ts';
import { leaveCell, replanAll } from '../movement/walking.ts';
import { RESULT_LIMITS } from '../output/result-types.ts';
import { endSkill } from './skills.ts';
import { ticksFor } from '../tick/time.ts';
import { isCounted, operatorBehind, type Ally, type Enemy, type Unit } from './unit.ts';

/** A unit at 0 HP that nothing saved. */
export function defeat(unit: Unit, killer: Unit | null): void {
  if (!unit.alive) return;
  // Out of play already, so that the kill's own effects cannot defeat it again.
  unit.alive = false;
  const reborn = !emit(unit.field, 'kill', { source: killer, target: unit });
  unit.alive = unit.isAlly || !unit.gone;
  if (reborn) return;
  if (unit.isAlly) return withdraw(unit, 'killed', killer);
  creditKill(unit, killer);
  remove(unit, 'killed', killer);
}

export function withdraw(ally: Ally, reason: ExitReason, killer: Unit | null = null): void {
  if (!ally.alive) return;
  const { field, role, cell } = ally;
  ally.alive = false;
  if (ally.skill) endSkill(ally, ally.skill);
  releaseUnholdable(ally);
  dropPassingBuffs(ally);
  ally.hp = 0;

  if (role.kind === 'operator') {
    ally.downAt = field.tick;
    ally.returnsAt = field.tick + ticksFor(redeploySeconds(role.stats, ally.totals));
    if (reason === 'killed' && ally.player) ally.player.tally.deaths++;
    const onAnothersTile = field.allies.some(
      (other) => other !== ally && other.role.kind === 'operator' && other.home === cell,
    );
    if (onAnothersTile && !ally.home.occupant) relocate(ally, ally.home);
  } else {
    field.hasDeparted = true;
    if (ally.flies) field.flyingAllies--;
    else cell.occupant = null;
  }
  if (role.kind === 'device') {
    cell.crate = false;
    replanAll(field);
  }
  indexAllies(field);
  for (const other of field.allies) {
    if (other.role.kind === 'summon' && other.role.owner === ally && other.role.def.leavesWithOwner)
      withdraw(other, 'retreat');
  }
  announce(ally, reason, killer);
}

const redeploySeconds = ({ redeploy }: AllyStats, { redeployPct, redeployTimes }: Totals): number =>
  redeploy * Math.max(0, 1 + redeployPct / 100) * redeployTimes;

/** `player` is who the leak counts against. */
export function leak(enemy: Enemy, player: Player): void {
  const { field, lineage } = enemy;
  const record = enemy.pastForms[0] ?? enemy.record;
  const { mods, tag, sourcePlayerId } = lineage;
  const counted = isCounted(tag);
  const lpr = record.lpCost ?? 1;
  if (player.leaked.length < RESULT_LIMITS.leaks) {
    player.leaked.push({
      enemyKey: record.id,
      mods,
      lpr,
      counted,
      ...(tag && { tag }),
      ...(sourcePlayerId && { sourcePlayerId }),
    });
  }
  if (counted) player.tally.leaks += lpr;
  if (field.pool) field.pool.teamLp -= lpr;
  resolve(enemy, player);
  emit(field, 'enemyLeak', { source: enemy, target: null });
  remove(enemy, 'leak', null);
}

/** An enemy leaves with neither a kill nor a leak. */
export function dismiss(enemy: Enemy): void {
  if (!enemy.alive) return;
  resolve(enemy, enemy.lineage.half);
  remove(enemy, 'expired', null);
}

/** Forgets the enemies and summons that left during this tick. */
export function sweep(field: Field): void {
  if (!field.hasDeparted) return;
  keepPresent(field.units);
  keepPresent(field.allies);
  keepPresent(field.enemies);
  field.hasDeparted = false;
}

function keepPresent(units: Unit[]): void {
  let kept = 0;
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as Unit;
    if (unit.alive || (unit.isAlly && unit.role.kind === 'operator')) units[kept++] = unit;
  }
  while (units.length > kept) units.pop();
}

function creditKill(enemy: Enemy, killer: Unit | null): void {
  const { field, lineage } = enemy;
  const { half, bounty } = lineage;
  const ally = killer?.isAlly ? killer : null;
  // On a shared field most enemies enter on one half, so that half says nothing of who stopped them.
  const defender = ally?.player ?? field.halfAt(enemy.cell.col);
  if (isCounted(lineage.tag)) {
    defender.tally.killed++;
    if (ally) operatorBehind(ally).tally.kills++;
    field.meter?.add(ally, 'kills', 1);
  }
  resolve(enemy, half);
  if (!bounty) return;
  const payee = ally?.player ?? field.players.find((player) => player.id === bounty.ownerId) ?? defender;
  payee.tally.coins += bounty.coins;
  field.visuals?.push(['bounty', payee.id, bounty.coins, enemy.id]);
}

function resolve({ field, lineage }: Enemy, player: Player): void {
  if (!lineage.scheduled || !isCounted(lineage.tag)) return;
  field.resolved++;
  player.tally.resolved++;
}

function remove(enemy: Enemy, reason: ExitReason, killer: Unit | null): void {
  if (enemy.gone) return;
  takeOff(enemy);
  announce(enemy, reason, killer);
}

export function takeOff(enemy: Enemy): void {
  enemy.alive = false;
  enemy.gone = true;
  enemy.field.enemiesAlive--;
  enemy.field.hasDeparted = true;
  enemy.field.census = null;
  release(enemy);
  leaveCell(enemy);
}

function announce(unit: Unit, reason: ExitReason, killer: Unit | null): void {
  unit.field.visuals?.push(['die', unit.id, reason]);
  emit(unit.field, 'death', { source: killer, target: unit, reason });
}
