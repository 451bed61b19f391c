import { boardToField, type Dir } from '#sim/grid.ts';
import type { Point } from '#web/board/types.ts';
import { commit, type Controls, type Table, type WheelGesture } from './controls.ts';
import { pieceByUid } from './pieces.ts';

const DEAD_ZONE_TILES = 0.5;
export const ARROWS: Record<string, Dir> = {
  ArrowUp: 'UP',
  ArrowRight: 'RIGHT',
  ArrowDown: 'DOWN',
  ArrowLeft: 'LEFT',
};

const openWheel = ({ gesture }: Controls): WheelGesture | null =>
  gesture?.kind === 'wheel' ? gesture : null;

/** The lit side; until there is one, the facing that the piece has. */
export function wheelFacing({ view, mirrored }: Table, { aim, tile, uid }: WheelGesture): Dir {
  if (aim) return mirrored ? boardToField({ ...tile, dir: aim }, 'boss', 'R').dir : aim;
  return view.board.find((piece) => piece.uid === uid)?.dir ?? 'RIGHT';
}

export function aimWheel(controls: Controls, table: Table, point: Point): void {
  const wheel = openWheel(controls);
  if (!wheel || !table.board) return;
  const centre = table.board.locate({ area: 'board', ...wheel.tile });
  const dx = point.x - centre.x;
  const dy = point.y - centre.y;
  if (Math.hypot(dx, dy) < DEAD_ZONE_TILES * centre.tileSize) wheel.aim = null;
  else if (Math.abs(dx) >= Math.abs(dy)) wheel.aim = dx > 0 ? 'RIGHT' : 'LEFT';
  else wheel.aim = dy > 0 ? 'DOWN' : 'UP';
}

export function pressWheel(controls: Controls, table: Table, pointerId: number, point: Point): void {
  const wheel = openWheel(controls);
  if (!wheel) return;
  if (wheel.pointerId !== null) controls.gesture = null;
  wheel.pointerId = pointerId;
  aimWheel(controls, table, point);
}

export function releaseWheel(controls: Controls, table: Table, pointerId: number, point: Point): void {
  const wheel = openWheel(controls);
  if (wheel?.pointerId !== pointerId) return;
  aimWheel(controls, table, point);
  if (wheel.aim) place(controls, table, wheel);
  else controls.gesture = null;
}

/** Arrows aim and Enter places. Returns whether the key was the wheel's. */
export function keyWheel(controls: Controls, table: Table, key: string): boolean {
  const wheel = openWheel(controls);
  const arrow = ARROWS[key];
  if (!wheel || (!arrow && key !== 'Enter')) return false;
  if (arrow) wheel.aim = arrow;
  else place(controls, table, wheel);
  return true;
}

function place(controls: Controls, table: Table, wheel: WheelGesture): void {
  const { uid, tile } = wheel;
  const dir = wheelFacing(table, wheel);
  const piece = pieceByUid(table.view, uid);
  if (piece && table.artRangeOf(piece)) commit(controls, table, { t: 'g.art', itemUid: uid, ...tile, dir });
  else commit(controls, table, { t: 'g.move', uid, to: { area: 'board', ...tile }, dir });
}
