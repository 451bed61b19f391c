import { distanceSquared } from './cells.ts';
import type { Field } from '../field.ts';
import { AIRBORNE, STUNNED, UNBLOCKABLE } from '../units/flags.ts';
import { relight } from '../tick/darkness.ts';
import { emit } from '../tick/hooks.ts';
import { ticksFor } from '../tick/time.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

// Squared distances of contact.
const GROUND_CONTACT = 0.49999037;
const AIR_CONTACT = 0.79995137;
const DEVICE_CONTACT = 0.4472 * 0.4472;
const EXPOSED_SECONDS = 3;

/** The nearest ally in contact that has room takes an unblocked enemy. */
export function checkBlock(enemy: Enemy): void {
  if (enemy.cell.vacancies > 0 && !enemy.blocker && !enemy.hidden && !(enemy.flags & UNBLOCKABLE))
    findBlocker(enemy);
}

function findBlocker(enemy: Enemy): void {
  const { neighbours } = enemy.cell;
  let blocker: Ally | null = null;
  let nearest = enemy.inAir ? AIR_CONTACT : GROUND_CONTACT;
  for (let index = 0; index < neighbours.length; index++) {
    const ally = neighbours[index] as Ally;
    if (!ally.vacant || ally.blockLoad + enemy.blockWeight > ally.blockCount) continue;
    const distance = distanceSquared(ally, enemy);
    if (distance >= nearest || !canHold(ally, enemy)) continue;
    if (ally.role.kind === 'device' && distance >= DEVICE_CONTACT) continue;
    blocker = ally;
    nearest = distance;
  }
  if (!blocker) return;
  enemy.blocker = blocker;
  blocker.blocking.push(enemy);
  blocker.blockLoad += enemy.blockWeight;
  updateVacancy(blocker);
  emit(enemy.field, 'blocked', { source: blocker, target: enemy });
}

export function release(enemy: Enemy): void {
  const { blocker } = enemy;
  if (!blocker) return;
  blocker.blocking.splice(blocker.blocking.indexOf(enemy), 1);
  blocker.blockLoad -= enemy.blockWeight;
  updateVacancy(blocker);
  enemy.blocker = null;
  enemy.exposedUntil = enemy.field.tick + ticksFor(EXPOSED_SECONDS);
}

/** Ends the blocks that a change to this unit made impossible, the latest first. */
export function releaseUnholdable(unit: Unit): void {
  if (!unit.isAlly) {
    if (unit.blocker && (unit.flags & UNBLOCKABLE || !canHold(unit.blocker, unit))) release(unit);
    return;
  }
  for (let index = unit.blocking.length - 1; index >= 0; index--) {
    const enemy = unit.blocking[index] as Enemy;
    if (unit.blockLoad > unit.blockCount || !canHold(unit, enemy)) release(enemy);
  }
  updateVacancy(unit);
}

function isVacant({ flags, blockLoad, blockCount, cell }: Ally): boolean {
  return blockLoad < blockCount && !(flags & STUNNED) && (cell.walkable || (flags & AIRBORNE) !== 0);
}

function updateVacancy(ally: Ally): void {
  if (ally.vacant === isVacant(ally)) return;
  ally.vacant = !ally.vacant;
  for (const cell of ally.field.cells.all)
    if (cell.neighbours.includes(ally)) cell.vacancies += ally.vacant ? 1 : -1;
}

function canHold(ally: Ally, enemy: Enemy): boolean {
  if (!ally.alive || ally.flags & STUNNED) return false;
  return ally.flags & AIRBORNE ? enemy.inAir : !enemy.inAir && ally.cell.walkable;
}

/** Tells each tile of the allies near it, and of their light. Called when one arrives or leaves. */
export function indexAllies(field: Field): void {
  const standing: Ally[] = [];
  for (const { occupant } of field.cells.all) if (occupant?.alive) standing.push(occupant);
  for (const ally of standing) ally.vacant = isVacant(ally);
  for (const cell of field.cells.all) {
    const neighbours: Ally[] = [];
    let vacancies = 0;
    let nearestSquared = Infinity;
    for (const ally of standing) {
      const dx = Math.abs(ally.x - cell.col);
      const dy = Math.abs(ally.y - cell.row);
      if (dx <= 1 && dy <= 1) {
        neighbours.push(ally);
        if (ally.vacant) vacancies++;
      }
      if (ally.role.kind === 'device') continue;
      const gapX = Math.max(0, dx - 0.5);
      const gapY = Math.max(0, dy - 0.5);
      nearestSquared = Math.min(nearestSquared, gapX * gapX + gapY * gapY);
    }
    cell.neighbours = neighbours;
    cell.vacancies = vacancies;
    cell.allyDistance = Math.sqrt(nearestSquared);
  }
  if (field.spec.night) relight(field);
}
