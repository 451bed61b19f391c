import type { AttackDef, Priority } from './attack-def.ts';
import { distanceSquared, type Cell } from './cells.ts';
import { hasBuildUp } from './elements.ts';
import { AIRBORNE, ASLEEP, CAMOUFLAGE, ISOLATED, REVEALED, STEALTH, UNTARGETABLE } from './flags.ts';
import { acceptsHeal } from './healing.ts';
import { gapSquared } from './hit-box.ts';
import { hpRatio, type Ally, type Enemy, type Unit } from './unit.ts';

/** What an attack or an effect is able to hit. */
export type Aim = Pick<AttackDef, 'antiAir' | 'hitsSleepers'>;

export const ANY_HEIGHT: Aim = { antiAir: true, hitsSleepers: false };

/** An enemy's reach extends to the edge of an ally. */
const ALLY_RADIUS = 0.25;

/** Lower goes first. */
const RANKS: Record<Priority, (target: Unit, attacker: Unit) => number> = {
  air: (target) => (!target.isAlly && target.inAir ? 0 : 1),
  ground: (target) => (!target.isAlly && target.inAir ? 1 : 0),
  ranged: (target) => (!target.isAlly && target.reach > 0 ? 0 : 1),
  elite: (target) => (!target.isAlly && target.record.rank !== 'normal' ? 0 : 1),
  lowestDef: (target) => target.def,
  highestDef: (target) => -target.def,
  lowestHp: (target) => target.hp,
  highestHp: (target) => -target.hp,
  lowestAtk: (target) => target.atk,
  highestAtk: (target) => -target.atk,
  heaviest: (target) => (target.isAlly ? 0 : -target.weight),
  asleep: (target) => (target.flags & ASLEEP ? 0 : 1),
  nearest: gapSquared,
  farthest: (target, attacker) => -gapSquared(target, attacker),
};

export function isConcealed(enemy: Enemy): boolean {
  return (
    (enemy.flags & (STEALTH | REVEALED)) === STEALTH &&
    !enemy.blocker &&
    enemy.field.tick >= enemy.exposedUntil
  );
}

export function isSelectable(enemy: Enemy, aim: Aim): boolean {
  if (!enemy.alive || enemy.hidden || (enemy.inAir && !aim.antiAir)) return false;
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
  const found = ally.blocking.filter((enemy) => canHitBlocked(enemy, aim));
  for (const cell of cells) {
    for (const enemy of cell.enemies)
      if (enemy.blocker !== ally && isSelectable(enemy, aim) && !(enemy.huge && found.includes(enemy)))
        found.push(enemy);
  }
  return firstBy(found, count, (a, b) => compareEnemies(ally, priority, a, b));
}

export function compareEnemies(ally: Ally, priority: Priority | null, a: Enemy, b: Enemy): number {
  const preferred = priority ? RANKS[priority](a, ally) - RANKS[priority](b, ally) : 0;
  const blocked = Number(b.blocker === ally) - Number(a.blocker === ally);
  return (
    (priority === 'air' || priority === 'asleep' ? preferred || blocked : blocked || preferred) ||
    b.totals.taunt - a.totals.taunt ||
    a.legLeft + a.routeBeyond - (b.legLeft + b.routeBeyond) ||
    a.id - b.id
  );
}

export function needsHeal(healer: Unit, target: Unit): boolean {
  const ailing = target.hp < target.maxHp || (healer.isAlly && healer.tendsGauges && hasBuildUp(target));
  return ailing && (!target.isAlly || isCompanion(target)) && acceptsHeal(healer, target);
}

/** The most injured of `units`; allies deployed earlier and enemies spawned earlier break ties. */
export function pickInjured(healer: Unit, units: readonly Unit[], count: number): Unit[] {
  const seniority = (unit: Unit): number => (unit.isAlly ? unit.deployRank : unit.id);
  const injured = units.filter((unit) => needsHeal(healer, unit));
  return firstBy(injured, count, (a, b) => hpRatio(a) - hpRatio(b) || seniority(a) - seniority(b));
}

export function alliesIn(cells: readonly Cell[]): Ally[] {
  const allies: Ally[] = [];
  for (const { occupant } of cells) if (occupant && isCompanion(occupant)) allies.push(occupant);
  return allies;
}

export function within<T extends Unit>(
  units: readonly T[],
  centre: { x: number; y: number },
  radius: number,
): T[] {
  return units.filter((unit) => unit.alive && gapSquared(unit, centre) <= radius * radius);
}

/** Whether an enemy has something to attack, or to heal. Allocates nothing. */
export function enemyHasTarget(enemy: Enemy, attack: AttackDef): boolean {
  const { field } = enemy;
  if (attack.type === 'heal') {
    for (const other of field.enemies) if (canMend(enemy, other)) return true;
    return false;
  }
  if (enemy.blocker) return true;
  if (enemy.reach === 0) return false;
  if (enemy.cell.allyDistance > enemy.reach + ALLY_RADIUS && field.flyingAllies === 0) return false;
  for (const ally of field.allies) if (canShoot(enemy, ally)) return true;
  return false;
}

export function pickForEnemy(enemy: Enemy, { type, priority }: AttackDef, count: number): Unit[] {
  const { field, blocker } = enemy;
  if (type === 'heal') {
    const patients = field.enemies.filter((other) => canMend(enemy, other));
    return pickInjured(enemy, patients, count);
  }
  return firstBy(
    field.allies.filter((ally) => ally === blocker || (enemy.reach > 0 && canShoot(enemy, ally))),
    count,
    (a, b) =>
      Number(b === blocker) - Number(a === blocker) ||
      (priority ? RANKS[priority](a, enemy) - RANKS[priority](b, enemy) : 0) ||
      b.totals.taunt - a.totals.taunt ||
      b.deployRank - a.deployRank,
  );
}

/** An air-blocker reaches what it holds, with or without anti-air. */
function canHitBlocked(enemy: Enemy, aim: Aim): boolean {
  return isSelectable(enemy, enemy.inAir ? ANY_HEIGHT : aim);
}

function canShoot(enemy: Enemy, ally: Ally): boolean {
  const reach = enemy.reach + ALLY_RADIUS;
  if (distanceSquared(enemy, ally) > reach * reach || !isExposed(ally)) return false;
  return !(ally.flags & (enemy.inAir ? CAMOUFLAGE : CAMOUFLAGE | AIRBORNE));
}

function canMend(healer: Enemy, other: Enemy): boolean {
  return (
    other !== healer &&
    needsHeal(healer, other) &&
    distanceSquared(healer, other) <= healer.reach * healer.reach
  );
}

export function firstBy<T>(candidates: T[], count: number, compare: (a: T, b: T) => number): T[] {
  if (candidates.length <= 1) return candidates;
  if (count === 1) return [candidates.reduce((best, next) => (compare(next, best) < 0 ? next : best))];
  return candidates.sort(compare).slice(0, count);
}
