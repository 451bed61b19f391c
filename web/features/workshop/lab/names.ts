import { BOARD } from '#sim/grid.ts';
import { bodyIdOf, type PieceView } from '#sim/match/index.ts';
import { nameOf } from '#sim/text.ts';
import type { Spot } from '#web/board/types.ts';
import { pieceName } from '#web/features/match/cards/parts/names.ts';
import { t, word } from '../wording.ts';

export const nameOfPiece = (piece: PieceView): string =>
  piece.kind === 'token'
    ? word(nameOf('summon', piece.id))
    : pieceName(piece.kind, bodyIdOf(piece), piece.golden);

export const placeName = (spot: Spot): string =>
  spot.area === 'board'
    ? t('ui.cursor.tile', { row: BOARD.r1 - spot.row + 1, col: spot.col - BOARD.c0 + 1 })
    : t(`ui.cursor.${spot.area}`, { n: spot.idx + 1 });
