// Where a player's pieces are, and how they enter and leave the hand.
import { sameTile, type Placement, type Tile } from '../../grid.ts';
import type { Deployed, Holdings, Piece } from '../state.ts';
import type { WornItemView } from '../views/view-types.ts';

export const HAND_SLOTS = 10;
export const TEMP_SLOTS = 5;
export const ITEM_SLOTS = 2;
export const COPIES_PER_ELITE = 3;
export const COPIES_PER_MERGED_ITEM = 2;

export type Location =
  { area: 'hand' | 'temp'; index: number; piece: Piece } | { area: 'board'; piece: Deployed };

export const isOperator = (piece: Pick<Piece, 'kind'>): boolean => piece.kind === 'chess';

export const isItem = (piece: Pick<Piece, 'kind'>): boolean => piece.kind === 'item';

export const isSummon = (piece: Pick<Piece, 'kind'>): boolean => piece.kind === 'token';

/** The deployed operators. */
export const fielded = <P extends Piece>({ board }: { board: readonly P[] }): P[] => board.filter(isOperator);

export const wornBy = (piece: Piece): WornItemView[] => piece.items ?? [];

export const piecesIn = (slots: readonly (Piece | null)[]): Piece[] =>
  slots.filter((piece) => piece !== null);

/** Worn items are not among them. */
export function allPieces({ hand, temp, board }: Holdings): Piece[] {
  const pieces = piecesIn(temp);
  for (const piece of hand) if (piece) pieces.push(piece);
  for (const piece of board) pieces.push(piece);
  return pieces;
}

/** Finds no worn item. */
export function locate(holdings: Holdings, uid: number): Location | null {
  for (const area of ['hand', 'temp'] as const) {
    const index = holdings[area].findIndex((piece) => piece?.uid === uid);
    const piece = holdings[area][index];
    if (piece) return { area, index, piece };
  }
  const piece = holdings.board.find((deployed) => deployed.uid === uid);
  return piece ? { area: 'board', piece } : null;
}

export function locateOwned(holdings: Holdings, uid: number): Location {
  const location = locate(holdings, uid);
  if (!location) throw new Error(`The player has no piece ${uid}`);
  return location;
}

export function operatorOn(holdings: Pick<Holdings, 'board'>, tile: Tile): Deployed | undefined {
  return fielded(holdings).find((operator) => sameTile(operator, tile));
}

export function occupantOf({ board }: Pick<Holdings, 'board'>, tile: Tile): Deployed | undefined {
  return board.find((deployed) => sameTile(deployed, tile));
}

export function normalCopies(holdings: Holdings, operatorId: string): Piece[] {
  return allPieces(holdings).filter((piece) => isOperator(piece) && piece.id === operatorId && !piece.golden);
}

export const handIsFull = ({ hand }: Holdings): boolean => !hand.includes(null);

export const tempIsEmpty = ({ temp }: Holdings): boolean => temp.every((piece) => piece === null);

export function freeSlots({ hand, temp }: Holdings): number {
  return [...hand, ...temp].filter((piece) => piece === null).length;
}

/** The piece without its tile and facing. */
export function lifted({ row: _row, col: _col, dir: _dir, ...piece }: Piece & Partial<Placement>): Piece {
  return piece;
}

export function deploy(holdings: Holdings, piece: Piece, { row, col, dir }: Placement): void {
  holdings.board.push({ ...piece, row, col, dir });
}

export function remove(holdings: Holdings, uid: number): void {
  const location = locate(holdings, uid);
  if (location?.area === 'board') holdings.board.splice(holdings.board.indexOf(location.piece), 1);
  else if (location) holdings[location.area][location.index] = null;
}

/** Puts a piece in the highest free slot of the hand, else of temp. False if there is none. */
export function stow(holdings: Holdings, piece: Piece): boolean {
  const slots = handIsFull(holdings) ? holdings.temp : holdings.hand;
  const index = slots.lastIndexOf(null);
  if (index >= 0) slots[index] = piece;
  return index >= 0;
}

export function refillHand(holdings: Holdings): void {
  for (const piece of piecesIn(holdings.temp).reverse()) {
    if (handIsFull(holdings)) return;
    remove(holdings, piece.uid);
    stow(holdings, piece);
  }
}

export function copyPiece<P extends Piece>(piece: P): P {
  return piece.items ? { ...piece, items: piece.items.map((item) => ({ ...item })) } : { ...piece };
}

export function copyHoldings({ hand, temp, board, deployCap }: Holdings): Holdings {
  const copySlots = (slots: Holdings['hand']): Holdings['hand'] =>
    slots.map((piece) => piece && copyPiece(piece));
  return { hand: copySlots(hand), temp: copySlots(temp), board: board.map(copyPiece), deployCap };
}
