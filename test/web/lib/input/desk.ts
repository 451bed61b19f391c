// The controls on a real match, over a board that is only a grid of 100 px squares.
import { expect } from 'vitest';
import type { Range } from '#sim/grid.ts';
import type { Intent, Refusal } from '#sim/match/intents.ts';
import type { PieceView, PrivateView } from '#sim/match/views/view-types.ts';
import type { Text } from '#sim/text.ts';
import { Table as Match, type TableOptions } from '#test/sim/match/table.ts';
import type { Pick, Point, Spot } from '#web/board/types.ts';
import { idleControls, reconcile, type Table } from '#web/lib/input/controls.ts';
import { move, press, release, type Pointer } from '#web/lib/input/drag.ts';
import { allSpots } from '#web/lib/input/pieces.ts';
import { artRangeOf, isConsumable, refusalOf, refusalText } from '#web/features/match/prep-rules.ts';

export const tile = (row: number, col: number): Spot => ({ area: 'board', row, col });
export const pad = (idx: number): Spot => ({ area: 'hand', idx });

export function centreOf(spot: Spot): Point {
  if (spot.area === 'board') return { x: spot.col * 100, y: (13 - spot.row) * 100 };
  return { x: spot.idx * 100, y: spot.area === 'temp' ? 500 : 600 };
}

export function pointerAt(
  spot: Spot,
  { dx = 0, dy = 0, id = 1, touch = false, overHud = false } = {},
): Pointer {
  const { x, y } = centreOf(spot);
  return { x: x + dx, y: y + dy, id, touch, overHud };
}

export class Desk implements Table {
  readonly match: Match;
  mirrored = false;
  readonly controls = idleControls();
  readonly sent: Intent[] = [];
  readonly explained: Refusal[] = [];
  /** What the toasts would say. */
  readonly reasons: Text[] = [];
  pending: Intent[] = [];
  /** The figure that is drawn over every point. */
  body: Pick | null = null;

  readonly board = {
    spotAt: ({ x, y }: Point): Spot | null =>
      allSpots(this.view).find(
        (spot) => Math.abs(centreOf(spot).x - x) < 50 && Math.abs(centreOf(spot).y - y) < 50,
      ) ?? null,
    pickAt: (): Pick | null => this.body,
    locate: (spot: Spot) => ({ ...centreOf(spot), tileSize: 100 }),
  };

  constructor(options: TableOptions = {}) {
    this.match = Match.inPrep(options);
  }

  get view(): PrivateView {
    return this.match.own();
  }

  get canAct(): boolean {
    return this.match.match.phase === 'PREP';
  }

  get inBattle(): boolean {
    return this.match.match.phase === 'COMBAT';
  }

  artRangeOf(piece: PieceView): Range | null {
    return artRangeOf(this.match.content, piece);
  }

  isConsumable(piece: PieceView): boolean {
    return isConsumable(this.match.content, piece);
  }

  refusalOf(intent: Intent): Refusal | null {
    return refusalOf(this.view, intent, { content: this.match.content, stageId: 'yard' });
  }

  send(intent: Intent): void {
    this.sent.push(intent);
    expect(this.match.try(intent)).toBe('OK');
    reconcile(this.controls, this);
  }

  explain(refusal: Refusal, intent?: Intent): void {
    this.reasons.push(refusalText(this.match.content, this.view, refusal, intent));
    this.explained.push(refusal);
  }

  tap(spot: Spot): void {
    press(this.controls, this, pointerAt(spot));
    release(this.controls, this, pointerAt(spot));
  }

  lift(from: Spot): void {
    press(this.controls, this, pointerAt(from));
    move(this.controls, this, pointerAt(from, { dx: 20 }));
  }

  drag(from: Spot, to: Spot, { overHud = false } = {}): void {
    this.lift(from);
    release(this.controls, this, pointerAt(to, { overHud }));
  }

  /** Ends the prep behind the controls' back. */
  startBattle(): void {
    this.match.do({ t: 'g.ready', ready: true });
    reconcile(this.controls, this);
  }
}
