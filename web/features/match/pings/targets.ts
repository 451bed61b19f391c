// What a ping would name, for whatever the player has open or is pointing at.
import type { PingTarget } from '#protocol/pings.ts';
import { BOARD, fieldToBoard, inRect, type Tile } from '#sim/grid.ts';
import type { Point } from '#web/board/types.ts';
import { cardAt, type Focus, type Shelf } from '#web/lib/input/controls.ts';
import { pickAt } from '#web/lib/input/drag.ts';
import { allSpots, pieceAt, spotName } from '#web/lib/input/pieces.ts';
import type { PlayState } from '../play-state.svelte.ts';

/** Of a tile of the field, on whichever half it lies. */
function tileTarget({ field }: PlayState, tile: Tile): PingTarget | null {
  for (const { playerId: ownerId, side } of field.halves) {
    const { row, col } = fieldToBoard({ ...tile, dir: 'RIGHT' }, field.kind, side);
    if (inRect(BOARD, row, col)) return { what: 'tile', ownerId, row, col };
  }
  return null;
}

function cardTarget({ view }: PlayState, shelf: Shelf, index: number): PingTarget | null {
  const card = cardAt(view, shelf, index);
  return card && { what: 'card', kind: card.kind, id: card.id };
}

function unitTarget({ runner }: PlayState, unitId: number): PingTarget | null {
  const unit = runner.inspect(unitId)?.unit;
  if (unit?.kind === 'enemy') return { what: 'enemy', id: unit.defId };
  return unit?.uid && unit.ownerId ? { what: 'piece', ownerId: unit.ownerId, uid: unit.uid } : null;
}

/** Null for what no ping can name, such as an effect. */
export function focusTarget(play: PlayState, focus: Focus | null): PingTarget | null {
  const { playerId, bossMate } = play.view;
  switch (focus?.what) {
    case 'piece':
      return { what: 'piece', ownerId: playerId, uid: focus.uid };
    case 'mate':
      return bossMate ? { what: 'piece', ownerId: bossMate.playerId, uid: focus.uid } : null;
    case 'unit':
      return unitTarget(play, focus.id);
    case 'card':
      return cardTarget(play, focus.shelf, focus.index);
    case 'preview':
      return { what: 'enemy', id: focus.enemyKey };
    case 'bond':
      return { what: 'bond', id: focus.id };
    case 'tile':
      return tileTarget(play, focus);
    default:
      return null;
  }
}

/** The figure under a point of the board, or else the tile. */
export function pointTarget(play: PlayState, point: Point): PingTarget | null {
  const tile = play.board?.tileAt(point);
  return focusTarget(play, pickAt(play, point)) ?? (tile ? tileTarget(play, tile) : null);
}

function cursorTarget(play: PlayState, place: string): PingTarget | null {
  if (place.startsWith('pen-')) return { what: 'enemy', id: place.slice('pen-'.length) };
  const { view } = play;
  const spot = allSpots(view).find((each) => spotName(each) === place);
  const piece = spot && pieceAt(view, spot);
  if (piece) return { what: 'piece', ownerId: view.playerId, uid: piece.uid };
  return spot?.area === 'board'
    ? { what: 'tile', ownerId: view.playerId, row: spot.row, col: spot.col }
    : null;
}

/** Of a shop card, a bond of the strip or the keyboard's cursor. */
export function elementTarget(play: PlayState, element: EventTarget | null): PingTarget | null {
  if (!(element instanceof Element)) return null;
  const { card, bond, cursor } =
    element.closest<HTMLElement>('[data-card], [data-bond], [data-cursor]')?.dataset ?? {};
  if (bond) return { what: 'bond', id: bond };
  if (cursor) return cursorTarget(play, cursor);
  const [shelf, index] = card?.split('-') ?? [];
  return shelf === 'shop' || shelf === 'offer' ? cardTarget(play, shelf, Number(index)) : null;
}
