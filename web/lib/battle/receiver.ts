import { STREAM_EVERY_MS } from '#protocol/constants.ts';
import type { ServerMessageOf } from '#protocol/index.ts';
import { countLayers, type LayersGained, type MeterRow, type VisualEvent } from '#sim/battle/index.ts';
import { interpolate } from './interpolate.ts';
import { UnitTracker } from './unit-tracker.ts';
import { isUnseen, PHASES_WITH_A_FIELD, STALE_SECONDS } from './source.ts';
import type { BattleMessage, BattleSource, Frame, Inspected, Readout } from './source.ts';

type Opening = Extract<BattleMessage, { t: 'm.field' }>;

interface Beat {
  snap: ServerMessageOf<'b.snap'>;
  /** Those that led up to it. */
  events: VisualEvent[];
  arrivedAt: number;
}

class Showing {
  readonly opening: Opening;
  readonly openedAt: number;
  readonly tracker: UnitTracker;
  readonly layers: LayersGained;
  /** The last that the picture has reached, and those that it has yet to. */
  reached: Beat | null = null;
  ahead: Beat[] = [];
  incoming: VisualEvent[] = [];
  stats: ServerMessageOf<'b.stats'> | null = null;
  /** The picture's game second, as of the time `at`. The first snapshot sets it. */
  clock = { gt: 0, at: 0 };
  /** Null until the first frame, and again once the picture has gone stale. */
  drawnAt: number | null = null;
  undrawn: VisualEvent[] = [];

  constructor(opening: Opening, now: number) {
    this.opening = opening;
    this.openedAt = now;
    this.tracker = new UnitTracker(opening.units);
    this.layers = structuredClone(opening.layers);
  }
}

/** The picture runs this far behind the stream, so that a late snapshot does not stop it. */
const DELAY_MS = 2.5 * STREAM_EVERY_MS;
/** How long its clock takes to follow a change in the link's delay. */
const SETTLING_MS = 300;

/** Shows a battle that the room runs and streams. It never draws past the newest snapshot. */
export class BattleReceiver implements BattleSource {
  readonly #now: () => number;
  #showing: Showing | null = null;

  constructor(now: () => number) {
    this.#now = now;
  }

  receive(message: BattleMessage): void {
    const showing = this.#showing;
    if (message.t === 'm.field') this.#showing = new Showing(message, this.#now());
    else if (message.t === 'm.public' && !PHASES_WITH_A_FIELD.includes(message.phase)) this.#showing = null;
    else if (!showing) return;
    else if (message.t === 'b.ev') showing.incoming.push(...message.ev);
    else if (message.t === 'b.stats') showing.stats = message;
    else if (message.t === 'b.snap') {
      const beat = { snap: message, events: showing.incoming.splice(0), arrivedAt: this.#now() };
      showing.ahead.push(beat);
      if (showing.reached) return;
      showing.clock = { gt: message.gt, at: beat.arrivedAt };
      reach(showing);
    }
  }

  advance(): void {
    const showing = this.#showing;
    const newest = showing?.ahead.at(-1) ?? showing?.reached;
    if (!showing || !newest) return;
    const now = this.#now();
    const { gt, at } = showing.clock;
    const perMs = showing.opening.speed / 1000;
    const steady = gt + (now - at) * perMs;
    const wanted = newest.snap.gt + (now - newest.arrivedAt - DELAY_MS) * perMs;
    const eased = steady + (wanted - steady) * Math.min(1, (now - at) / SETTLING_MS);
    showing.clock = { gt: Math.min(newest.snap.gt, Math.max(gt, eased)), at: now };
    reach(showing);
    if (now - (showing.drawnAt ?? showing.openedAt) > STALE_SECONDS * 1000) {
      Object.assign(showing, { drawnAt: null, undrawn: [] });
    }
  }

  takeFrame(): Frame | null {
    const showing = this.#showing;
    if (!showing?.reached) return null;
    const { opening, reached, ahead, tracker, clock } = showing;
    const { fieldId, kind, rect, stageId, night, changes, speed } = opening;
    const meta =
      showing.drawnAt === null
        ? { fieldId, kind, rect, stageId, night, changes, units: tracker.at(reached.snap) }
        : null;
    showing.drawnAt = this.#now();
    const snapshot = ahead[0] ? interpolate(reached.snap, ahead[0].snap, clock.gt) : reached.snap;
    return { meta, snapshot, events: showing.undrawn.splice(0), speed };
  }

  readout(): Readout | null {
    if (!this.#showing?.reached) return null;
    const { opening, reached, layers } = this.#showing;
    const { progress, resolved, total, dp, stagger, moves, pool = null } = reached.snap;
    const { spec, fieldId, speed } = opening;
    return { ...progress, resolved, total, spec, fieldId, speed, dp, leader: pool, stagger, moves, layers };
  }

  meter(): MeterRow[] {
    return this.#showing?.stats?.meter ?? [];
  }

  /** The stats are up to a second old, but for HP. */
  inspect(unitId: number): Inspected | null {
    if (!this.#showing?.reached) return null;
    const { tracker, reached, stats: told } = this.#showing;
    if (isUnseen(reached.snap, unitId)) return null;
    const unit = tracker.at(reached.snap).find(({ id }) => id === unitId);
    const stats = told?.units.find(({ id }) => id === unitId);
    const hp = reached.snap.units.find(([id]) => id === unitId)?.[3];
    return unit && stats ? { unit, stats: { ...stats, hp: hp ?? stats.hp } } : null;
  }
}

/** Takes in each snapshot that the picture's clock has passed. */
function reach(showing: Showing): void {
  const { ahead, clock, tracker } = showing;
  const passed = ahead.splice(0, ahead.findLastIndex(({ snap }) => snap.gt <= clock.gt) + 1);
  for (const beat of passed) {
    showing.reached = beat;
    showing.undrawn.push(...beat.events);
    countLayers(showing.layers, beat.events);
    for (const event of beat.events) tracker.follow(event);
  }
}
