// Selectors of enemies.
import type { Signal } from '../../battle/tick/hooks.ts';
import { allyOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { ANY_HEIGHT, isSelectable, pickEnemies, within } from '../../battle/combat/targeting.ts';
import type { Enemy } from '../../battle/units/unit.ts';
import { selector, type PickUnits, type Selector } from '../parts.ts';
import { ONE, radiusSelector } from './basic.ts';

export type Point = { x: number; y: number };
const isOnTheField = (enemy: Enemy): boolean => !enemy.hidden;
const isTargetable = (enemy: Enemy): boolean => isSelectable(enemy, ANY_HEIGHT);

/** The enemies that the holder's areas reach: another enemy reaches even the stealthy. */
export function enemiesAround({ field, unit }: Scope, centre: Point, radius: number): Enemy[] {
  return within(field.enemies, centre, radius, unit && !unit.isAlly ? isOnTheField : isTargetable);
}

export const allEnemies = selector('allEnemies', (scope) => enemiesAround(scope, { x: 0, y: 0 }, Infinity));

/** In the order that the holder would attack them. Effects reach flyers too. */
export function enemiesInRange(count = Infinity): Selector {
  const pick: PickUnits<Signal> = (scope) => {
    const ally = allyOf(scope);
    return pickEnemies(ally, ally.rangeCells, ANY_HEIGHT, ally.attack?.priority ?? null, count);
  };
  return count === Infinity ? selector('enemiesInRange', pick) : selector('someInRange', pick, { count });
}

export const enemiesWithin = radiusSelector('enemiesWithin', (scope, radius) =>
  enemiesAround(scope, unitOf(scope), radius),
);

export const otherEnemiesWithin = radiusSelector('otherEnemiesWithin', (scope, radius) =>
  enemiesAround(scope, unitOf(scope), radius).filter((enemy) => enemy !== scope.unit),
);

/** The target too, if it lives. */
export const enemiesNearTarget = radiusSelector('enemiesNearTarget', (scope, radius, { target }) =>
  target ? enemiesAround(scope, target, radius) : [],
);

export const blockedEnemies = selector('blockedEnemies', (scope) => [...allyOf(scope).blocking]);

export const toughestInRange = selector(
  'toughestInRange',
  (scope) => {
    const ally = allyOf(scope);
    return pickEnemies(ally, ally.rangeCells, ANY_HEIGHT, null, Infinity)
      .sort((a, b) => b.hp - a.hp)
      .slice(0, 1);
  },
  ONE,
);

/** Anywhere on the field, in the order that the holder would attack them. */
export function foremostEnemies(count: number): Selector {
  return selector(
    'foremostEnemies',
    (scope) => pickEnemies(allyOf(scope), scope.field.cells.all, ANY_HEIGHT, null, count),
    { count },
  );
}
