// What the player is in the middle of. The functions of this folder change it; Svelte and Pixi only draw it.
import type { Dir, Range, Tile } from '#sim/grid.ts';
import type { CardView, Intent, PieceView, PrivateView, Refusal } from '#sim/match/index.ts';
import type { Board, Pick as Picked, Point, Spot } from '#web/board/types.ts';
import { pieceByUid } from './pieces.ts';

export type Shelf = 'shop' | 'offer';

/** A player as the page shows them. Only the viewer's own shop is known. */
export type Shown = Pick<
  PrivateView,
  | 'playerId'
  | 'seat'
  | 'bandId'
  | 'board'
  | 'hand'
  | 'temp'
  | 'deployCap'
  | 'bonds'
  | 'effects'
  | 'nextEnemies'
  | 'playerEffects'
  | 'operatorsGained'
  | 'terrain'
  | 'bossMate'
> &
  Partial<Pick<PrivateView, 'shop'>>;

/** The one thing whose detail is open. What is `armed` is bought, sold or destroyed by the next tap. */
export type Focus =
  | Picked
  | { what: 'piece'; uid: number; armed: true }
  | { what: 'card'; shelf: Shelf; index: number; id: string; armed: boolean }
  | { what: 'upgrade'; armed: boolean }
  // A teammate has pointed at it, and the viewer may have none.
  | { what: 'pinged'; kind: 'chess' | 'item' | 'enemy'; id: string }
  | { what: 'bond' | 'effect'; id: string };

export interface WheelGesture {
  kind: 'wheel';
  uid: number;
  tile: Tile;
  /** The side that is lit, as seen on the screen. */
  aim: Dir | null;
  /** The pointer that is swiping, if one is down. */
  pointerId: number | null;
}

export type Gesture =
  | { kind: 'press'; pointerId: number; from: Point; slop: number; target: Picked | null }
  | { kind: 'drag'; pointerId: number; uid: number; at: Point; spot: Spot | null }
  | WheelGesture
  | { kind: 'replace' | 'use'; itemUid: number; targetUid: number };

export interface Controls {
  focus: Focus | null;
  gesture: Gesture | null;
}

/** What the controls can see of the match, and do to it. */
export interface Table {
  /** With the pending intents shown as done. */
  readonly view: Shown;
  readonly pending: readonly Intent[];
  /** In prep, at the player's own board, and not ready. */
  readonly canAct: boolean;
  /** The board shows a battle's units, not the player's pieces. */
  readonly inBattle: boolean;
  /** The board is drawn from right to left, as the right half of a leader's field. */
  readonly mirrored: boolean;
  readonly board: Pick<Board, 'spotAt' | 'pickAt' | 'locate'> | null;
  /** Null for a piece that is no art. */
  artRangeOf(piece: PieceView): Range | null;
  isConsumable(piece: PieceView): boolean;
  refusalOf(intent: Intent): Refusal | null;
  send(intent: Intent): void;
  explain(refusal: Refusal, intent?: Intent): void;
}

export const idleControls = (): Controls => ({ focus: null, gesture: null });

export function cardAt({ shop }: Shown, shelf: Shelf, index: number): CardView | null {
  return (shelf === 'shop' ? shop?.slots : shop?.rewardOffer?.slots)?.[index] ?? null;
}

/** Every action ends the gesture and disarms the shop, so that the next tap only selects. */
export function commit(controls: Controls, table: Table, intent: Intent): void {
  Object.assign(controls, idleControls());
  const refusal = table.refusalOf(intent);
  if (refusal) table.explain(refusal, intent);
  else table.send(intent);
}

/** Closes the top layer only. */
export function escape(controls: Controls): void {
  if (controls.gesture) controls.gesture = null;
  else controls.focus = null;
}

/** Lets go of whatever the latest view has taken away. */
export function reconcile(controls: Controls, table: Table): void {
  const { focus, gesture } = controls;
  if (gesture && !gestureHolds(gesture, table)) controls.gesture = null;
  if (focus && !focusHolds(focus, table)) controls.focus = null;
}

function gestureHolds(gesture: Gesture, { canAct, view }: Table): boolean {
  if (gesture.kind === 'press') return true;
  const uids = 'itemUid' in gesture ? [gesture.itemUid, gesture.targetUid] : [gesture.uid];
  return canAct && uids.every((uid) => pieceByUid(view, uid));
}

function focusHolds(focus: Focus, { canAct, inBattle, view }: Table): boolean {
  switch (focus.what) {
    case 'piece':
      return (
        pieceByUid(view, focus.uid) !== null && !(inBattle && view.board.some(({ uid }) => uid === focus.uid))
      );
    case 'card': {
      const card = cardAt(view, focus.shelf, focus.index);
      return canAct && card?.id === focus.id && !card.sold;
    }
    case 'upgrade':
      return canAct;
    case 'mate':
      return !inBattle && (view.bossMate?.board.some(({ uid }) => uid === focus.uid) ?? false);
    case 'preview':
    case 'post':
      return !inBattle;
    case 'unit':
      return inBattle;
    case 'bond':
    case 'pinged':
    case 'tile':
      return true;
    case 'effect':
      return view.effects.some(({ id }) => id === focus.id);
  }
}
