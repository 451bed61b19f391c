// Which bonds gain layers.
import { offsetTile } from '../../grid.ts';
import { bondsOfPiece } from '../../match/board/bonds.ts';
import { fielded, isOperator, locate, operatorOn, piecesIn } from '../../match/board/holdings.ts';
import { currentBonds } from '../../match/board/layers.ts';
import type { Deployed, Piece } from '../../match/state.ts';
import { nameOf, text, type Text } from '../../text.ts';
import type { PrepScope } from './prep-effect.ts';

export interface BondSelector {
  text: Text;
  /** Whether its text names several bonds. */
  plural: boolean;
  /** A bond that is listed twice gains twice. */
  select(scope: PrepScope): readonly string[];
}

function deployedHolder({ player, holder }: PrepScope): Deployed | undefined {
  const location = holder && locate(player, holder.uid);
  return location?.area === 'board' ? location.piece : undefined;
}

/** Along the holder's facing; behind it if `tiles` is negative. */
export function operatorAhead(scope: PrepScope, tiles: number): Deployed | undefined {
  const holder = deployedHolder(scope);
  return holder && operatorOn(scope.player, offsetTile(holder, [0, tiles]));
}

/** The holder counts too. */
export function operatorsInHoldersRow(scope: PrepScope): number {
  const holder = deployedHolder(scope);
  return fielded(scope.player).filter(({ row }) => row === holder?.row).length;
}

export const operatorsInHand = ({ player }: PrepScope): Piece[] => piecesIn(player.hand).filter(isOperator);

export function bondIdsOf({ content }: PrepScope, operator: Piece | null | undefined): readonly string[] {
  return operator ? bondsOfPiece(content, operator) : [];
}

export const ownBonds: BondSelector = {
  text: text('prep.bonds.own'),
  plural: true,
  select: (scope) => bondIdsOf(scope, scope.holder),
};

export function namedBonds(...bondIds: string[]): BondSelector {
  return {
    text: text('prep.bonds.named', { bonds: bondIds.map((id) => nameOf('bond', id)) }),
    plural: bondIds.length > 1,
    select: () => bondIds,
  };
}

/** A tie goes to the first in list order. */
export const topBond: BondSelector = {
  text: text('prep.bonds.top'),
  plural: false,
  select: (scope) =>
    currentBonds(scope)
      .filter(({ active }) => active)
      .sort((a, b) => b.layers - a.layers)
      .slice(0, 1)
      .map(({ bondId }) => bondId),
};

export const frontBonds: BondSelector = {
  text: text('prep.bonds.front'),
  plural: true,
  select: (scope) => bondIdsOf(scope, operatorAhead(scope, 1)),
};

export const behindBonds: BondSelector = {
  text: text('prep.bonds.behind'),
  plural: true,
  select: (scope) => bondIdsOf(scope, operatorAhead(scope, -1)),
};

export const activeBonds: BondSelector = {
  text: text('prep.bonds.active'),
  plural: false,
  select: (scope) => currentBonds(scope).flatMap(({ bondId, active }) => (active ? [bondId] : [])),
};
