// The part of the field that is on screen, as the map of that field shows and moves it.
import { clamp, type Point } from '#sim/battle/index.ts';
import type { Board } from '#web/board/types.ts';
import { panned } from '#web/lib/input/zoom.ts';
import type { PlayState } from '../play-state.svelte.ts';
import { toField, toMap, type Terrain } from './map-model.ts';

/** In the map's tiles. */
export type Viewport = Record<'left' | 'top' | 'right' | 'bottom', number>;
type Screen = Record<'width' | 'height', number>;

/** Null when the whole field is in view. */
export function viewportOf(
  board: Pick<Board, 'fieldPointAt'>,
  { rect, cols, rows }: Terrain,
  { width, height }: Screen,
): Viewport | null {
  const at = (x: number, y: number): Point => toMap(rect, board.fieldPointAt({ x, y }));
  const left = clamp(at(0, height / 2).x, 0, cols);
  const right = clamp(at(width, height / 2).x, 0, cols);
  const top = clamp(at(width / 2, 0).y, 0, rows);
  const bottom = clamp(at(width / 2, height).y, 0, rows);
  return right - left < cols || bottom - top < rows ? { left, top, right, bottom } : null;
}

/** A key moves a magnified picture by this share of the screen. */
const KEY_STEP = 0.2;

export function nudge(play: Pick<PlayState, 'zoom'>, dx: number, dy: number, screen: Screen): void {
  play.zoom = panned(
    play.zoom,
    { x: -dx * KEY_STEP * screen.width, y: -dy * KEY_STEP * screen.height },
    screen,
  );
}

/** Brings a place on the map into view. Changing halves ends a pinch zoom, so a drag does not do it to one. */
export function lookAt(
  play: Pick<PlayState, 'board' | 'camera' | 'field' | 'wide' | 'zoom'>,
  { rect, cols }: Terrain,
  place: Point,
  screen: Screen,
  dragging = false,
): void {
  const { board, camera, zoom } = play;
  if (!board) return;
  const shown = camera === 'board' ? ({ L: 'left', R: 'right' } as const)[play.field.side] : camera;
  const wanted = place.x > cols / 2 ? 'right' : 'left';
  if (play.wide && shown !== 'overview' && shown !== wanted && !(dragging && zoom.scale > 1)) {
    play.camera = wanted;
  } else if (zoom.scale > 1) {
    const { x, y } = board.locateFieldPoint(toField(rect, place));
    play.zoom = panned(zoom, { x: screen.width / 2 - x, y: screen.height / 2 - y }, screen);
  }
}
