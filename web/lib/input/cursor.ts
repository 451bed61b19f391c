// The keyboard's way over the board and the hand. What it carries is a drag like any other.
import type { Dir } from '#sim/grid.ts';
import type { Spot } from '#web/board/types.ts';
import type { Controls, Table } from './controls.ts';
import { drop, pickAt } from './drag.ts';
import { allSpots, pieceAt } from './pieces.ts';

/** No browser gives a pointer this id. */
const KEYBOARD = -2;

export function carriedUid({ gesture }: Controls): number | null {
  return gesture?.kind === 'drag' && gesture.pointerId === KEYBOARD ? gesture.uid : null;
}

/** From the top of the screen. */
const lineOf = (spot: Spot): number => (spot.area === 'board' ? -spot.row : spot.area === 'temp' ? 1 : 2);

/** The next spot that way as the screen shows them, past an empty overflow row. Null at an edge. */
export function neighbour({ board, view }: Table, from: Spot, dir: Dir): Spot | null {
  if (!board) return null;
  const sign = dir === 'UP' || dir === 'LEFT' ? -1 : 1;
  const lines = (spot: Spot): number => sign * (lineOf(spot) - lineOf(from));
  const pixels = (spot: Spot): number => sign * (board.locate(spot).x - board.locate(from).x);
  const ahead = allSpots(view)
    .filter((spot) => spot.area !== 'temp' || view.temp.some(Boolean))
    .filter((spot) =>
      dir === 'UP' || dir === 'DOWN' ? lines(spot) > 0 : lines(spot) === 0 && pixels(spot) > 0,
    );
  return ahead.sort((a, b) => lines(a) - lines(b) || Math.abs(pixels(a)) - Math.abs(pixels(b)))[0] ?? null;
}

/** The kinds of enemy that wait in the pen, in the order of the wave. A leader stands on the board instead. */
export function pennedKinds({ view, inBattle }: Table): string[] {
  const penned = inBattle ? [] : view.nextEnemies.filter(({ start }) => !start);
  return [...new Set(penned.map(({ enemyKey }) => enemyKey))];
}

/** The way from the goal to the gates, and so to the pen, as the screen shows it. */
export const towardsPen = ({ mirrored }: Table): Dir => (mirrored ? 'LEFT' : 'RIGHT');

/** The pen's kinds are a list. A step back from the first leaves it, which gives null. */
export function stepInPen(table: Table, index: number, dir: Dir): number | null {
  if (dir === 'DOWN' || dir === towardsPen(table)) return Math.min(index + 1, pennedKinds(table).length - 1);
  return index > 0 ? index - 1 : null;
}

/** Brings along whatever is carried. */
export function carryTo(controls: Controls, table: Table, spot: Spot, uid = carriedUid(controls)): void {
  if (uid === null || !table.board) return;
  const { x, y } = table.board.locate(spot);
  controls.gesture = { kind: 'drag', pointerId: KEYBOARD, uid, at: { x, y }, spot };
}

/** Enter selects as a tap does, picks up what is selected, and puts down what is carried. */
export function pressCursor(controls: Controls, table: Table, spot: Spot): void {
  const { focus } = controls;
  const carried = carriedUid(controls);
  const piece = pieceAt(table.view, spot);
  if (carried !== null) {
    controls.gesture = null;
    drop(controls, table, carried, spot);
  } else if (table.canAct && focus?.what === 'piece' && focus.uid === piece?.uid) {
    controls.focus = null;
    carryTo(controls, table, spot, focus.uid);
  } else if (table.board) {
    const point = table.board.locate(spot);
    const isFought = table.inBattle && spot.area === 'board';
    const picked = isFought ? table.board.pickAt(point, true) : pickAt(table, point);
    // The cursor is exact, so it has no use for the body of a neighbour that is drawn over its spot.
    controls.focus = picked?.what === 'piece' && !piece ? null : picked;
  }
}
