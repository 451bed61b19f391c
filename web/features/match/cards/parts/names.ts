import type { ItemDef } from '#sim/content.ts';
import { BOARD } from '#sim/grid.ts';
import { bodyIdOf, type PieceView } from '#sim/match/index.ts';
import { nameOf } from '#sim/text.ts';
import type { Spot } from '#web/board/types.ts';
import { t, word, wordName } from '#web/lib/text/wording.ts';

export function pieceName(kind: 'chess' | 'item', id: string, golden: boolean): string {
  const name = nameOf(kind === 'chess' ? 'operator' : 'item', id);
  return golden ? t(kind === 'chess' ? 'ui.card.elite' : 'ui.card.merged', { name }) : word(name);
}

export function itemUse({ art, consumable }: ItemDef): 'art' | 'consumable' | 'equipment' {
  return art ? 'art' : consumable ? 'consumable' : 'equipment';
}

export const nameOfPiece = (piece: PieceView): string =>
  piece.kind === 'token'
    ? wordName('summon', piece.id)
    : pieceName(piece.kind, bodyIdOf(piece), piece.golden);

export const placeName = (spot: Spot): string =>
  spot.area === 'board'
    ? t('ui.cursor.tile', { row: BOARD.r1 - spot.row + 1, col: spot.col - BOARD.c0 + 1 })
    : t(`ui.cursor.${spot.area}`, { n: spot.idx + 1 });
