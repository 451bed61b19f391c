// Selectors by where units stand, and by who they are.
import { bondsOf } from '../../battle/layers.ts';
import { allyOf, playerOf, unitOf, type Scope } from '../../battle/scope.ts';
import { ANY_HEIGHT, isCompanion, pickEnemies, pickInjured } from '../../battle/targeting.ts';
import type { Ally } from '../../battle/unit.ts';
import type { Profession } from '../../content.ts';
import { offsetTile, sameTile } from '../../grid.ts';
import { nameOf } from '../../text.ts';
import type { Selector } from '../parts.ts';
import { alliesAround, enemiesAround, selector } from './enemies.ts';
import { describeTiles } from '../values.ts';

const ONE = { count: 1 };

function ahead(scope: Scope): Ally[] {
  const { cell, dir } = allyOf(scope);
  const tile = offsetTile({ row: cell.row, col: cell.col, dir }, [0, 1]);
  return playerOf(scope).operators.filter((operator) => sameTile(operator.cell, tile));
}

export const operatorInFront = selector('operatorInFront', ahead, ONE);
export const selfAndFront = selector('selfAndFront', (scope) => [allyOf(scope), ...ahead(scope)]);

/** On its owner's board, which the right half of a leader field mirrors. */
export const rightmostInRow = selector(
  'rightmostInRow',
  (scope) => {
    const boardTile = ({ role, cell }: Ally): { col: number } =>
      role.kind === 'operator' ? role.spec : cell;
    return playerOf(scope)
      .operators.filter(({ cell }) => cell.row === unitOf(scope).cell.row)
      .sort((a, b) => boardTile(b).col - boardTile(a).col)
      .slice(0, 1);
  },
  ONE,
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

/** The target too, if it lives. */
export function enemiesNearTarget(radius: number): Selector {
  return selector(
    'enemiesNearTarget',
    (scope, { target }) => (target ? enemiesAround(scope, target, radius) : []),
    {
      radius: describeTiles(radius),
    },
  );
}

export function otherAlliesWithin(radius: number): Selector {
  return selector(
    'otherAlliesWithin',
    (scope) => alliesAround(scope, unitOf(scope), radius).filter((ally) => ally !== scope.unit),
    { radius: describeTiles(radius) },
  );
}

export function allOf(profession: Profession): Selector {
  const practises = ({ role }: Ally): boolean =>
    role.kind === 'operator' && role.def.branch.profession === profession;
  return selector('allOf', (scope) => playerOf(scope).operators.filter(isCompanion).filter(practises), {
    kind: nameOf('profession', profession),
  });
}

export function operatorsOf(bondId: string): Selector {
  return selector(
    'allOf',
    (scope) => playerOf(scope).operators.filter((operator) => bondsOf(operator).includes(bondId)),
    { kind: nameOf('bond', bondId) },
  );
}

export function weakestAllyWithin(radius: number): Selector {
  return selector(
    'weakestAllyWithin',
    (scope) => pickInjured(unitOf(scope), alliesAround(scope, unitOf(scope), radius), 1),
    { ...ONE, radius: describeTiles(radius) },
  );
}

export const ownSummons = selector('ownSummons', ({ field, unit }) =>
  field.allies.filter(({ alive, role }) => alive && role.kind === 'summon' && role.owner === unit),
);
