// Selectors of operators and summons.
import { bondsOf, membersOf } from '../../battle/tick/layers.ts';
import { allyOf, bondOf, playerOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { alliesIn, isCompanion, isExposed, pickInjured, within } from '../../battle/combat/targeting.ts';
import type { Ally } from '../../battle/units/unit.ts';
import type { Profession } from '../../content.ts';
import { offsetTile, sameTile, type Offset } from '../../grid.ts';
import { nameOf } from '../../text.ts';
import { selector, type Selector } from '../parts.ts';
import { ONE, radiusSelector } from './basic.ts';
import type { Point } from './enemies.ts';

export const bondMembers = (scope: Scope): Ally[] =>
  membersOf(scope.field, playerOf(scope), bondOf(scope).bondId);

export function alliesAround({ field, unit }: Scope, centre: Point, radius: number): Ally[] {
  return within(field.allies, centre, radius, unit && !unit.isAlly ? isExposed : isCompanion);
}

export const alliesInRange = selector('alliesInRange', (scope) => alliesIn(allyOf(scope).rangeCells));

export const otherAlliesInRange = selector('otherAlliesInRange', (scope) =>
  alliesIn(allyOf(scope).rangeCells).filter((ally) => ally !== scope.unit),
);

export const weakestAllyInRange = selector(
  'weakestAllyInRange',
  (scope) => pickInjured(unitOf(scope), alliesIn(allyOf(scope).rangeCells), 1),
  ONE,
);

export const alliesWithin = radiusSelector('alliesWithin', (scope, radius) =>
  alliesAround(scope, unitOf(scope), radius),
);

export const otherAlliesWithin = radiusSelector('otherAlliesWithin', (scope, radius) =>
  alliesAround(scope, unitOf(scope), radius).filter((ally) => ally !== scope.unit),
);

export const weakestAllyWithin = radiusSelector(
  'weakestAllyWithin',
  (scope, radius) => pickInjured(unitOf(scope), alliesAround(scope, unitOf(scope), radius), 1),
  ONE,
);

export const allOperators = selector('allOperators', (scope) =>
  playerOf(scope).operators.filter(isCompanion),
);

export const members = selector('members', (scope) => bondMembers(scope).filter(isCompanion));

export function operatorsOfProfession(profession: Profession): Selector {
  const practises = ({ role }: Ally): boolean =>
    role.kind === 'operator' && role.def.branch.profession === profession;
  return selector('allOf', (scope) => playerOf(scope).operators.filter(isCompanion).filter(practises), {
    kind: nameOf('profession', profession),
  });
}

export function operatorsOfBond(bondId: string): Selector {
  return selector(
    'allOf',
    (scope) => playerOf(scope).operators.filter((operator) => bondsOf(operator).includes(bondId)),
    { kind: nameOf('bond', bondId) },
  );
}

export const ownSummons = selector('ownSummons', ({ field, unit }) =>
  field.allies.filter(({ alive, role }) => alive && role.kind === 'summon' && role.owner === unit),
);

export function operatorsAhead(scope: Scope): Ally[] {
  const { cell, dir } = allyOf(scope);
  const tile = offsetTile({ row: cell.row, col: cell.col, dir }, [0, 1]);
  return playerOf(scope).operators.filter((operator) => sameTile(operator.cell, tile));
}

export const operatorInFront = selector('operatorInFront', operatorsAhead, ONE);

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
export const ADJACENT: readonly Offset[] = [...SIDES, [0, 1], [0, -1]];

export const operatorsAtSides: Selector = selector('atSides', (scope) => operatorsAt(scope, SIDES));
export const adjacentOperators: Selector = selector('adjacent', (scope) => operatorsAt(scope, ADJACENT));
