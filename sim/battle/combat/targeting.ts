import type { AttackDef, Priority } from './attack-def.ts';
import { distanceSquared, type Cell, type Point } from '../movement/cells.ts';
import type { Field } from '../field.ts';
import { hasBuildUp } from './elements.ts';
import { AIRBORNE, ASLEEP, CAMOUFLAGE, ISOLATED, REVEALED, STEALTH, UNTARGETABLE } from '../units/flags.ts';
import { acceptsHeal } from './healing.ts';
import { isWithin } from './hit-box.ts';
import { isInDark } from '../tick/darkness.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

export { compareEnemies } from './priorities.ts';

/** What an attack or an effect is able to hit. */
export type Aim = Pick<AttackDef, 'antiAir' | 'hitsSleepers'>;

export const ANY_HEIGHT: Aim = { antiAir: true, hitsSleepers: false };

/** An enemy's reach extends to the edge of an ally. */
const ALLY_RADIUS = 0.25;

export function isConcealed(enemy: Enemy): boolean {
  return (
    (enemy.flags & (STEALTH | REVEALED)) === STEALTH &&
    !enemy.blocker &&
    enemy.field.tick >= enemy.exposedUntil
  );
}

export function isSelectable(enemy: Enemy, aim: Aim): boolean {
  if (!enemy.alive || enemy.hidden || (enemy.inAir && !aim.antiAir)) return false;
  if (enemy.cell.dark && isInDark(enemy)) return false;
  if (enemy.flags === 0) return true;
  return !(enemy.flags & (aim.hitsSleepers ? UNTARGETABLE : UNTARGETABLE | ASLEEP)) && !isConcealed(enemy);
}

/** Whether an enemy's area or aura reaches an ally. */
export function isExposed(ally: Ally): boolean {
  return ally.alive && ally.role.kind !== 'device' && !(ally.flags & (STEALTH | UNTARGETABLE | ASLEEP));
}

/** Whether other allies may pick this one. */
export function isCompanion(ally: Ally): boolean {
  return ally.alive && ally.role.kind !== 'device' && !(ally.flags & ISOLATED);
}

export function hasEnemyIn(cells: readonly Cell[], aim: Aim): boolean {
  for (let index = 0; index < cells.length; index++) {
    const { enemies } = cells[index] as Cell;
    for (let slot = 0; slot < enemies.length; slot++)
      if (isSelectable(enemies[slot] as Enemy, aim)) return true;
  }
  return false;
}

/** Whether an ally has something to attack, or to heal, among `cells`. Allocates nothing. */
export function hasTarget(ally: Ally, attack: AttackDef, cells: readonly Cell[]): boolean {
  if (attack.type === 'heal') {
    for (const { occupant } of cells) if (occupant && needsHeal(ally, occupant)) return true;
    return false;
  }
  for (const enemy of ally.blocking) if (canHitBlocked(enemy, attack)) return true;
  return hasEnemyIn(cells, attack);
}

/** The first `count` enemies that an ally would attack among `cells` and those it blocks. */
export function pickEnemies(
  ally: Ally,
  cells: readonly Cell[],
  aim: Aim,
  priority: Priority | null,
  count: number,
): Enemy[] {
  const list = ally.field.shortlists.enemies;
  for (const enemy of ally.blocking) if (canHitBlocked(enemy, aim)) list.offer(enemy, count, ally, priority);
  for (const cell of cells) {
    for (const enemy of cell.enemies) if (isSelectable(enemy, aim)) list.offer(enemy, count, ally, priority);
  }
  return list.take();
}

export function needsHeal(healer: Unit, target: Unit): boolean {
  const ailing = target.hp < target.maxHp || (healer.isAlly && healer.tendsGauges && hasBuildUp(target));
  return ailing && (!target.isAlly || isCompanion(target)) && acceptsHeal(healer, target);
}

/** The most injured of `units`. */
export function pickInjured(healer: Unit, units: readonly Unit[], count: number): Unit[] {
  const list = healer.field.shortlists.patients;
  for (const unit of units) if (needsHeal(healer, unit)) list.offer(unit, count, healer, null);
  return list.take();
}

export function alliesIn(cells: readonly Cell[]): Ally[] {
  const allies: Ally[] = [];
  for (const { occupant } of cells) if (occupant && isCompanion(occupant)) allies.push(occupant);
  return allies;
}

export function within<T extends Unit>(
  units: readonly T[],
  centre: Point,
  radius: number,
  admits?: (unit: T) => boolean,
): T[] {
  const found: T[] = [];
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as T;
    if (unit.alive && isWithin(unit, centre, radius) && (!admits || admits(unit))) found.push(unit);
  }
  return found;
}

/** Whether an enemy has something to attack, or to heal. Allocates nothing. */
export function enemyHasTarget(enemy: Enemy, attack: AttackDef): boolean {
  const { field } = enemy;
  if (attack.type === 'heal') {
    for (const other of woundedOn(field)) if (canMend(enemy, other)) return true;
    return false;
  }
  if (enemy.blocker) return true;
  if (enemy.reach === 0) return false;
  if (enemy.cell.allyDistance > enemy.reach + ALLY_RADIUS && field.flyingAllies === 0) return false;
  if (enemy.sighted && canShoot(enemy, enemy.sighted)) return true;
  for (const ally of field.allies) {
    if (!canShoot(enemy, ally)) continue;
    enemy.sighted = ally;
    return true;
  }
  return false;
}

export function pickForEnemy(enemy: Enemy, { type, priority }: AttackDef, count: number): Unit[] {
  const { field, blocker } = enemy;
  if (type === 'heal') return pickPatients(enemy, count);
  const list = field.shortlists.allies;
  if (blocker) list.offer(blocker, count, enemy, priority);
  if (enemy.reach > 0) {
    for (const ally of field.allies) if (canShoot(enemy, ally)) list.offer(ally, count, enemy, priority);
  }
  return list.take();
}

/** Listed once for all healers, as each that is idle looks for a patient every tick. */
const woundedOn = (field: Field): Enemy[] =>
  (field.woundedEnemies ??= field.enemies.filter(({ hp, maxHp }) => hp < maxHp));

function pickPatients(healer: Enemy, count: number): Unit[] {
  const { shortlists } = healer.field;
  for (const other of woundedOn(healer.field))
    if (canMend(healer, other)) shortlists.patients.offer(other, count, healer, null);
  return shortlists.patients.take();
}

/** An air-blocker reaches what it holds, with or without anti-air. */
function canHitBlocked(enemy: Enemy, aim: Aim): boolean {
  return isSelectable(enemy, enemy.inAir ? ANY_HEIGHT : aim);
}

function canShoot(enemy: Enemy, ally: Ally): boolean {
  const reach = enemy.reach + ALLY_RADIUS;
  const dx = enemy.x - ally.x;
  const dy = enemy.y - ally.y;
  if (dx * dx + dy * dy > reach * reach || !isExposed(ally)) return false;
  return !(ally.flags & (enemy.inAir ? CAMOUFLAGE : CAMOUFLAGE | AIRBORNE));
}

function canMend(healer: Enemy, other: Enemy): boolean {
  return (
    other !== healer &&
    distanceSquared(healer, other) <= healer.reach * healer.reach &&
    needsHeal(healer, other)
  );
}

export function firstBy<T>(candidates: T[], count: number, compare: (a: T, b: T) => number): T[] {
  if (candidates.length <= 1) return candidates;
  if (count === 1) return [candidates.reduce((best, next) => (compare(next, best) < 0 ? next : best))];
  return candidates.sort(compare).slice(0, count);
}
