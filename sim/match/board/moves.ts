// The rules for moving pieces. Like those of `placement.ts`, they need only `Holdings`.
import { sameTile, type Placement, type Tile } from '../../grid.ts';
import { canStandOn, type Ground } from './ground.ts';
import {
  deploy,
  fielded,
  handIsFull,
  isOperator,
  isSummon,
  lifted,
  locate,
  locateOwned,
  occupantOf,
  piecesIn,
  refillHand,
  remove,
  stow,
  type Location,
} from './holdings.ts';
import type { IntentOf, Refusal } from '../intents.ts';
import { bodyIdOf } from './kits.ts';
import type { Holdings, Piece } from '../state.ts';
import {
  canReturn,
  dismissSummons,
  ownerOf,
  restackSummons,
  stackOf,
  straySummons,
  summonFits,
  summonsOf,
  takeCopy,
} from './summons.ts';

type Move = Omit<IntentOf<'g.move'>, 't'>;

/** Whether an operator or a summon may be on a tile, whatever stands there now. */
export function fitsTile(
  holdings: Pick<Holdings, 'board'>,
  piece: Piece,
  tile: Tile,
  ground: Ground,
): boolean {
  return isSummon(piece)
    ? summonFits(ground, ownerOf(holdings, piece), piece.id, tile)
    : canStandOn(ground, bodyIdOf(piece), tile);
}

export function moveRefusal(holdings: Holdings, { uid, to, dir }: Move, ground: Ground): Refusal | null {
  const from = locate(holdings, uid);
  if (!from) return 'BAD_TARGET';
  return to.area === 'hand'
    ? handRefusal(holdings, from, to.idx, ground)
    : boardRefusal(holdings, from, { row: to.row, col: to.col, dir: dir ?? to.dir ?? 'RIGHT' }, ground);
}

function handRefusal(holdings: Holdings, from: Location, idx: number, ground: Ground): Refusal | null {
  const held = holdings.hand[idx];
  if (held === undefined) return 'BAD_TARGET';
  if (from.area !== 'board') return null;
  const { piece } = from;
  if (isSummon(piece)) return handIsFull(holdings) && !stackOf(holdings, piece) ? 'HAND_FULL' : null;
  if (held && isOperator(held)) return fitsTile(holdings, held, piece, ground) ? null : 'BAD_TILE';
  return handIsFull(holdings) && summonsOf(piecesIn(holdings.hand), piece).length === 0 ? 'HAND_FULL' : null;
}

function boardRefusal(holdings: Holdings, from: Location, to: Placement, ground: Ground): Refusal | null {
  if (from.piece.kind === 'item') return 'BAD_TARGET';
  if (!fitsTile(holdings, from.piece, to, ground)) return 'BAD_TILE';
  const occupant = occupantOf(holdings, to);
  if (from.area !== 'board') {
    if (isSummon(from.piece)) return occupant ? 'BAD_TILE' : null;
    const swaps = occupant !== undefined && isOperator(occupant);
    return !swaps && fielded(holdings).length >= holdings.deployCap ? 'BOARD_FULL' : null;
  }
  const { piece } = from;
  if (occupant === piece)
    return canReturn(holdings, straySummons(holdings, { ...piece, dir: to.dir }, ground))
      ? null
      : 'HAND_FULL';
  // Its own summon returns to the stack, and so needs no tile.
  if (!occupant || occupant.ownerUid === piece.uid) return null;
  return occupant.uid !== piece.ownerUid && fitsTile(holdings, occupant, piece, ground) ? null : 'BAD_TILE';
}

/** For a move that `moveRefusal` allows. */
export function applyMove(holdings: Holdings, { uid, to, dir }: Move, ground: Ground): void {
  const from = locateOwned(holdings, uid);
  const before = [...holdings.board];
  if (to.area === 'hand') moveToHand(holdings, from, to.idx);
  else moveToBoard(holdings, from, { row: to.row, col: to.col, dir: dir ?? to.dir ?? 'RIGHT' });
  refillHand(holdings);

  // A piece that was moved or turned is a new object on the board.
  for (const operator of fielded(holdings)) {
    const was = before.find((piece) => piece.uid === operator.uid);
    const lostSummon = summonsOf(before, operator).some((summon) => !holdings.board.includes(summon));
    if (was && !sameTile(was, operator))
      for (const summon of summonsOf(holdings.board, operator)) remove(holdings, summon.uid);
    if (was !== operator || lostSummon) restackSummons(holdings, operator, ground);
  }
}

function moveToBoard(holdings: Holdings, from: Location, to: Placement): void {
  if (from.area !== 'board' && isSummon(from.piece))
    return deploy(holdings, takeCopy(holdings, from.piece), to);
  remove(holdings, from.piece.uid);
  const occupant = occupantOf(holdings, to);
  if (occupant) {
    remove(holdings, occupant.uid);
    if (from.area === 'board') deploy(holdings, occupant, { ...from.piece, dir: occupant.dir });
    else if (isOperator(occupant)) {
      dismissSummons(holdings, occupant);
      holdings[from.area][from.index] = lifted(occupant);
    }
  }
  deploy(holdings, from.piece, to);
}

function moveToHand(holdings: Holdings, from: Location, idx: number): void {
  remove(holdings, from.piece.uid);
  dismissSummons(holdings, from.piece);
  const held = holdings.hand[idx] ?? null;
  const piece = lifted(from.piece);
  if (from.area !== 'board') {
    holdings[from.area][from.index] = held;
    holdings.hand[idx] = piece;
  } else if (isSummon(piece)) {
    if (!held && !stackOf(holdings, piece)) holdings.hand[idx] = { ...piece, count: 1 };
  } else if (held && !isOperator(held)) {
    stow(holdings, piece);
  } else {
    if (held) deploy(holdings, held, from.piece);
    holdings.hand[idx] = piece;
  }
}
