// Conditions, selectors and values that depend on the company an operator keeps.
import { bondsOf } from '../../battle/layers.ts';
import { allyOf, playerOf, unitOf, type Scope } from '../../battle/scope.ts';
import { isCompanion } from '../../battle/targeting.ts';
import type { Ally } from '../../battle/unit.ts';
import { offsetTile, sameTile, type Offset } from '../../grid.ts';
import { nameOf, text } from '../../text.ts';
import { condition } from '../conditions/holder.ts';
import { operatorInFront } from '../selectors/allies.ts';
import type { Condition, Selector } from '../parts.ts';
import { selector } from '../selectors/enemies.ts';
import type { Formula } from '../values.ts';

export const memberOf = (bondId: string): Condition =>
  condition('memberOf', (scope) => bondsOf(allyOf(scope)).includes(bondId), { bond: nameOf('bond', bondId) });

export const unlessStrategy = (id: string): Condition =>
  condition('unlessStrategy', (scope) => playerOf(scope).spec.bandId !== id, {
    strategy: nameOf('strategy', id),
  });

export const nobodyInFront = condition(
  'nobodyInFront',
  (scope, signal) =>
    !operatorInFront
      .bind(scope)(signal)
      .some((ally) => ally.isAlly && isFielded(ally)),
);

export const hasTwin = condition('hasTwin', (scope) => {
  const { role } = allyOf(scope);
  return (
    role.kind === 'operator' && playerOf(scope).spec.units.filter(({ id }) => id === role.spec.id).length > 1
  );
});

/** On its owner's board, as the battle began. */
export const inRightmostColumn = condition('rightmostColumn', (scope) => {
  const { role } = allyOf(scope);
  return role.kind === 'operator' && playerOf(scope).spec.units.every(({ col }) => col <= role.spec.col);
});

/** One whose turn in the opening deployment is still to come counts too. */
export const isFielded = ({ alive, arrivals }: Ally): boolean => alive || arrivals === 0;

export function operatorsAt(scope: Scope, offsets: readonly Offset[]): Ally[] {
  const { cell, dir } = allyOf(scope);
  const tiles = offsets.map((offset) => offsetTile({ row: cell.row, col: cell.col, dir }, offset));
  return playerOf(scope).operators.filter(
    (other) => isCompanion(other) && tiles.some((tile) => sameTile(tile, other.cell)),
  );
}

// prettier-ignore
const SIDES: readonly Offset[] = [[1, 0], [-1, 0]];
// prettier-ignore
const ADJACENT: readonly Offset[] = [...SIDES, [0, 1], [0, -1]];
// prettier-ignore
export const SURROUNDING: readonly Offset[] = [...ADJACENT, [1, 1], [1, -1], [-1, 1], [-1, -1]];

export const operatorsAtSides: Selector = selector('atSides', (scope) => operatorsAt(scope, SIDES));
export const adjacentOperators: Selector = selector('adjacent', (scope) => operatorsAt(scope, ADJACENT));

export function perEliteFielded(each: number): Formula {
  return {
    read: (scope) => each * playerOf(scope).spec.units.filter(({ golden }) => golden).length,
    describe: () => text('battle.value.perElite', { each }),
  };
}

export function perOperatorGained(each: number, most: number): Formula {
  return {
    read: (scope) => each * Math.min(most, playerOf(scope).spec.operatorsGained ?? 0),
    describe: () => text('battle.value.perGained', { each, most }),
  };
}

/** Other fielded operators that share a bond with the holder. */
export function kinOf(scope: Scope): Ally[] {
  const own = bondsOf(allyOf(scope));
  return playerOf(scope).operators.filter(
    (other) => other !== unitOf(scope) && isFielded(other) && bondsOf(other).some((id) => own.includes(id)),
  );
}
