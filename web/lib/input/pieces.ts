import { BOARD, tilesOf } from '#sim/grid.ts';
import { locate, occupantOf, type Holdings, type PieceView } from '#sim/match/index.ts';
import type { Spot } from '#web/board/types.ts';

export function allSpots(view: Holdings): Spot[] {
  return [
    ...tilesOf(BOARD).map((tile): Spot => ({ area: 'board', ...tile })),
    ...view.hand.map((_, idx): Spot => ({ area: 'hand', idx })),
    ...view.temp.map((_, idx): Spot => ({ area: 'temp', idx })),
  ];
}

export const spotName = (spot: Spot): string =>
  spot.area === 'board' ? `board-${spot.row}-${spot.col}` : `${spot.area}-${spot.idx}`;

export function pieceAt(view: Holdings, spot: Spot): PieceView | null {
  if (spot.area === 'board') return occupantOf(view, spot) ?? null;
  return view[spot.area][spot.idx] ?? null;
}

export const pieceByUid = (view: Holdings, uid: number): PieceView | null => locate(view, uid)?.piece ?? null;

export function spotOf(view: Holdings, uid: number): Spot | null {
  const found = locate(view, uid);
  if (found?.area === 'board') return { area: 'board', row: found.piece.row, col: found.piece.col };
  return found && { area: found.area, idx: found.index };
}
