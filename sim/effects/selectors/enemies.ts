// Selectors of enemies.
import type { Signal } from '../../battle/tick/hooks.ts';
import { allyOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { isWithin } from '../../battle/combat/hit-box.ts';
import { ANY_HEIGHT, isSelectable, pickEnemies } from '../../battle/combat/targeting.ts';
import type { Enemy } from '../../battle/units/unit.ts';
import { selector, type PickUnits, type Selector } from '../parts.ts';
import { ONE, radiusSelector } from './basic.ts';

export type Point = { x: number; y: number };

/** Whether the holder's area reaches an enemy: another enemy reaches even the stealthy. */
function isAround({ unit }: Scope, enemy: Enemy, centre: Point, radius: number): boolean {
  if (!enemy.alive || !isWithin(enemy, centre, radius)) return false;
  return unit && !unit.isAlly ? !enemy.hidden : isSelectable(enemy, ANY_HEIGHT);
}

export function enemiesAround(scope: Scope, centre: Point, radius: number): Enemy[] {
  return scope.field.enemies.filter((enemy) => isAround(scope, enemy, centre, radius));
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

function nearHolder(wording: string, butHolder: boolean): (radius: number) => Selector {
  const isPicked = (scope: Scope, enemy: Enemy, radius: number): boolean =>
    isAround(scope, enemy, unitOf(scope), radius) && !(butHolder && enemy === scope.unit);
  const ofRadius = radiusSelector(wording, (scope, radius) =>
    scope.field.enemies.filter((enemy) => isPicked(scope, enemy, radius)),
  );
  return (radius) => ({ ...ofRadius(radius), picksEnemy: (scope, enemy) => isPicked(scope, enemy, radius) });
}

export const enemiesWithin = nearHolder('enemiesWithin', false);
export const otherEnemiesWithin = nearHolder('otherEnemiesWithin', true);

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
