// Many four-seat rooms in one workerd, each playing a real prep at a request a second, beside bare objects under
// the same load.
import { setTimeout as sleep } from 'node:timers/promises';
import { inArena, seatOf, type Arena } from './arena.ts';
import { median, percentile, type Outcome } from '../measure.ts';
import { byKind, type Kind } from './mix.ts';
import type { Step } from './recorded-prep.ts';
import type { WireSeat } from './wire-seat.ts';

const ROOMS = 250;
const WARM_UP_SECONDS = 4;
/** For the 99th percentile, in times that of bare objects. */
const TARGET = 2.5;

/** A request that fails has no time. */
interface Trip {
  kind: Kind;
  ms: number | null;
}

interface Load {
  p50Ms: number;
  p99Ms: number;
  confirmed: number;
  errors: number;
}

/** A request must follow the one before it. If that is late, the wait for it counts too. */
async function playRoom(seats: WireSeat[], steps: Step[], start: number): Promise<Trip[]> {
  const trips: Trip[] = [];
  for (const [second, step] of steps.entries()) {
    const early = start + second * 1000 - performance.now();
    if (early > 0) await sleep(early);
    const ms = await seatOf(seats, step)
      .play(step.intent)
      .then(
        (trip) => trip + Math.max(0, -early),
        () => null,
      );
    if (second >= WARM_UP_SECONDS || ms === null) trips.push({ kind: step.kind, ms });
  }
  return trips;
}

async function applyLoad(rooms: WireSeat[][], steps: Step[]): Promise<Trip[]> {
  // What setting up left behind is not collected on either side's time.
  globalThis.gc?.();
  const start = performance.now();
  const played = rooms.map((seats, index) => playRoom(seats, steps, start + (1000 * index) / rooms.length));
  return (await Promise.all(played)).flat();
}

function loadOf(trips: Trip[]): Load {
  const times = trips.flatMap(({ ms }) => ms ?? []);
  const confirmed = times.length;
  return { p50Ms: median(times), p99Ms: percentile(times, 99), confirmed, errors: trips.length - confirmed };
}

async function connectAll({ connect }: Arena, side: 'rooms' | 'bare'): Promise<WireSeat[][]> {
  const rooms: WireSeat[][] = [];
  while (rooms.length < ROOMS) rooms.push(await connect(side, rooms.length));
  return rooms;
}

async function run(): Promise<Outcome> {
  const figures = await inArena(ROOMS, async (arena) => {
    const { steps } = arena;
    // Half of the baseline comes before and half after, which evens out a drift in the machine's speed.
    const half = Math.ceil(steps.length / 2);
    const bare = await connectAll(arena, 'bare');
    const before = await applyLoad(bare, steps.slice(0, half));
    const rooms = await connectAll(arena, 'rooms');
    const trips = await applyLoad(rooms, steps);
    const lost = await arena.countLost(rooms);
    const baseline = loadOf([...before, ...(await applyLoad(bare, steps.slice(half)))]);
    const load = loadOf(trips);
    return { ...load, kinds: byKind(trips, loadOf), baseline, ratio: load.p99Ms / baseline.p99Ms, lost };
  });
  const { kinds, baseline, ratio, lost } = figures;
  const words = ({ p50Ms, p99Ms, confirmed, errors }: Load): string =>
    `median ${p50Ms.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, ${confirmed} confirmed, ${errors} errors`;
  const head = `${ROOMS} rooms: ${words(figures)}, ${lost} lost (target 0); ${ratio.toFixed(2)} times (target ${TARGET}) the 99th percentile of bare objects: ${words(baseline)}`;
  return {
    figures: { ...figures, target: TARGET },
    summary: [head, ...kinds.map((each) => `${each.kind}: ${words(each)}`)].join('\n  '),
  };
}

console.log(JSON.stringify(await run()));
