import { BOARD, inRect, rangeTiles, type Placement, type Range, type Tile } from '#sim/grid.ts';
import type { CardView } from '#sim/match/index.ts';
import type { Guides } from '#web/board/types.ts';
import { cardAt, type Controls, type Table } from './controls.ts';
import { legalSpots } from './drag.ts';
import { pieceByUid, spotName } from './pieces.ts';
import { wheelFacing } from './wheel.ts';

export interface GuideRules {
  /** The range with which the dragged or selected operator would start the battle. Null for an item. */
  range: Range | null;
  /** Where the elite that this card completes would stand. */
  mergeTileOf(card: CardView): Tile | null;
}

/** The hints that the board draws for the gesture or selection under way. */
export function guidesFor({ focus, gesture }: Controls, table: Table, rules: GuideRules): Guides {
  const placed = (uid: number): Placement | undefined => table.view.board.find((piece) => piece.uid === uid);
  const covered = (from: Placement): Tile[] => boardRange(from, rules.range ?? []);
  const held = gesture && 'uid' in gesture ? pieceByUid(table.view, gesture.uid) : null;
  const artRange = held && table.artRangeOf(held);
  const reach = (from: Placement): Guides =>
    artRange ? { artTiles: boardRange(from, artRange) } : { range: covered(from) };

  if (gesture?.kind === 'wheel') {
    const { uid, tile } = gesture;
    const dir = wheelFacing(table, gesture);
    return { lifted: { uid, at: { area: 'board', ...tile }, dir }, ...reach({ ...tile, dir }) };
  }
  if (gesture?.kind === 'drag') {
    const { uid, at, spot } = gesture;
    const legal = legalSpots(table, uid);
    if (!spot || !legal.map(spotName).includes(spotName(spot))) return { legal, lifted: { uid, at } };
    if (!rules.range && !artRange) return { legal, hover: spot, lifted: { uid, at } };
    const dir = placed(uid)?.dir ?? 'RIGHT';
    const tiles = spot.area === 'board' ? reach({ ...spot, dir }) : { range: [] };
    return { legal, hover: spot, ...tiles, lifted: { uid, at: spot, dir } };
  }
  if (focus?.what === 'piece') {
    const from = placed(focus.uid);
    return { selectedUid: focus.uid, range: from ? covered(from) : [] };
  }
  if (focus?.what === 'tile') return { selectedTile: { row: focus.row, col: focus.col } };
  const card = focus?.what === 'card' && focus.armed ? cardAt(table.view, focus.shelf, focus.index) : null;
  const mergeTile = card && rules.mergeTileOf(card);
  return mergeTile ? { mergeTile } : {};
}

export function boardRange(from: Placement, range: Range): Tile[] {
  return rangeTiles(from, range).filter(({ row, col }) => inRect(BOARD, row, col));
}
