import { ITEM_SLOTS, type Intent } from '#sim/match/index.ts';
import type { Pick as Picked, Point, Spot } from '#web/board/types.ts';
import { commit, idleControls, type Controls, type Table } from './controls.ts';
import { allSpots, pieceAt, pieceByUid, spotOf } from './pieces.ts';

export interface Pointer extends Point {
  id: number;
  touch: boolean;
  /** A panel or button lies between the pointer and the board. */
  overHud: boolean;
}

export const LONG_PRESS_MS = 480;
const DRAG_SLOP_PX = { mouse: 6, touch: 10 };

/** A second finger, or a press beside the wheel, sends the piece home. Returns whether it did. */
export function interrupt(controls: Controls, pointerId: number): boolean {
  const { gesture } = controls;
  const interrupts = gesture !== null && 'pointerId' in gesture && gesture.pointerId !== pointerId;
  if (interrupts) Object.assign(controls, idleControls());
  return interrupts;
}

export function press(controls: Controls, table: Table, pointer: Pointer): void {
  if (interrupt(controls, pointer.id)) return;
  controls.gesture = {
    kind: 'press',
    pointerId: pointer.id,
    from: { x: pointer.x, y: pointer.y },
    slop: DRAG_SLOP_PX[pointer.touch ? 'touch' : 'mouse'],
    target: pickAt(table, pointer),
  };
}

/** A long press shows what a tap would, so a release that comes late loses nothing. */
export function hold(controls: Controls): void {
  if (controls.gesture?.kind === 'press') controls.focus = controls.gesture.target;
}

export function move(controls: Controls, table: Table, pointer: Pointer): void {
  const { gesture } = controls;
  if ((gesture?.kind !== 'press' && gesture?.kind !== 'drag') || gesture.pointerId !== pointer.id) return;
  if (gesture.kind === 'drag') return dragTo(controls, table, gesture.uid, pointer);
  const far = Math.hypot(pointer.x - gesture.from.x, pointer.y - gesture.from.y) >= gesture.slop;
  if (far && table.canAct && gesture.target?.what === 'piece') {
    controls.focus = null;
    dragTo(controls, table, gesture.target.uid, pointer);
  }
}

export function release(controls: Controls, table: Table, pointer: Pointer): void {
  move(controls, table, pointer);
  const { gesture } = controls;
  if ((gesture?.kind !== 'press' && gesture?.kind !== 'drag') || gesture.pointerId !== pointer.id) return;
  controls.gesture = null;
  if (gesture.kind === 'press') controls.focus = gesture.target;
  else if (gesture.spot) drop(controls, table, gesture.uid, gesture.spot);
}

export function legalSpots(table: Table, uid: number): Spot[] {
  return allSpots(table.view).filter((spot) => {
    const intent = dropIntent(table, uid, spot);
    return intent !== null && table.refusalOf(intent) === null;
  });
}

/** By the spot under the pointer; where that is empty, by the body drawn over it. */
export function pickAt({ board, view, inBattle }: Table, point: Point): Picked | null {
  const spot = board?.spotAt(point);
  const piece = spot && !(inBattle && spot.area === 'board') && pieceAt(view, spot);
  return piece ? { what: 'piece', uid: piece.uid } : (board?.pickAt(point) ?? null);
}

function dragTo(controls: Controls, table: Table, uid: number, pointer: Pointer): void {
  const spot = pointer.overHud ? null : targetSpot(table, uid, pointer);
  controls.gesture = { kind: 'drag', pointerId: pointer.id, uid, at: { x: pointer.x, y: pointer.y }, spot };
}

/** An item is aimed at an operator's body as often as at its tile. */
function targetSpot(table: Table, uid: number, point: Point): Spot | null {
  const spot = table.board?.spotAt(point) ?? null;
  const piece = pieceByUid(table.view, uid);
  if (piece?.kind !== 'item' || table.artRangeOf(piece) || spot?.area === 'hand') return spot;
  const picked = pickAt(table, point);
  return picked?.what === 'piece' && picked.uid !== uid ? spotOf(table.view, picked.uid) : spot;
}

function dropIntent(table: Table, uid: number, spot: Spot): Intent | null {
  const there = pieceAt(table.view, spot);
  const piece = pieceByUid(table.view, uid);
  if (piece && table.artRangeOf(piece)) {
    if (spot.area === 'board') return { t: 'g.art', itemUid: uid, row: spot.row, col: spot.col };
  } else if (piece?.kind === 'item') {
    if (there?.kind === 'chess') return { t: 'g.equip', itemUid: uid, targetUid: there.uid };
    if (spot.area === 'board') return null;
  }
  if (spot.area === 'temp' || (spot.area === 'hand' && there?.uid === uid)) return null;
  return { t: 'g.move', uid, to: spot };
}

export function drop(controls: Controls, table: Table, uid: number, spot: Spot): void {
  const intent = dropIntent(table, uid, spot);
  if (!intent) return;
  const refusal = table.refusalOf(intent);
  if (refusal) return table.explain(refusal, intent);
  const piece = pieceByUid(table.view, uid);
  if (intent.t !== 'g.equip' && spot.area === 'board') {
    controls.gesture = {
      kind: 'wheel',
      uid,
      tile: { row: spot.row, col: spot.col },
      aim: null,
      pointerId: null,
    };
  } else if (intent.t === 'g.equip' && pieceAt(table.view, spot)?.items?.length === ITEM_SLOTS) {
    controls.gesture = { kind: 'replace', itemUid: uid, targetUid: intent.targetUid };
  } else if (intent.t === 'g.equip' && piece && table.isConsumable(piece)) {
    controls.gesture = { kind: 'use', itemUid: uid, targetUid: intent.targetUid };
  } else {
    commit(controls, table, intent);
  }
}
