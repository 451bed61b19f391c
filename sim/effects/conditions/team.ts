// Conditions on the holder's player and the other operators.
import { distanceSquared } from '../../battle/movement/cells.ts';
import { bondOf, playerOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { condition, type Condition } from '../parts.ts';

export function fromLayers(layers: number): Condition {
  const test = condition('fromLayers', (scope) => bondOf(scope).layers >= layers, { layers });
  return { ...test, place: 'sentence', leastLayers: layers };
}

export const standsAlone = condition('standsAlone', (scope) => {
  for (const other of playerOf(scope).operators) {
    if (other !== scope.unit && other.alive && distanceSquared(other, unitOf(scope)) <= 1) return false;
  }
  return true;
});

/** The holder counts too. */
export function operatorsInRow(scope: Scope): number {
  const { row } = unitOf(scope).cell;
  return playerOf(scope).operators.filter(({ alive, cell }) => alive && cell.row === row).length;
}

export const rowHolds = (operators: number): Condition =>
  condition('rowHolds', (scope) => operatorsInRow(scope) >= operators, { operators });
