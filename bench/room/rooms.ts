// Many four-seat rooms in one workerd, each with a request a second, beside bare objects under the same load.
import { setTimeout as sleep } from 'node:timers/promises';
import { inArena } from './arena.ts';
import { median, percentile, type Outcome } from '../measure.ts';
import type { WireSeat } from './wire-seat.ts';

const ROOMS = 200;
const SECONDS = 60;
const WARM_UP_SECONDS = 4;

interface Load {
  p50Ms: number;
  p99Ms: number;
  confirmed: number;
  errors: number;
}

/** Requests go out on time whether or not earlier ones are answered. One that fails gives null. */
async function applyLoad(rooms: WireSeat[][], seconds: number): Promise<(number | null)[]> {
  // What setting up left behind is not collected on either side's time.
  globalThis.gc?.();
  const trips: Promise<number | null>[] = [];
  const start = performance.now();
  for (let second = 0; second < WARM_UP_SECONDS + seconds; second++) {
    for (const [index, seats] of rooms.entries()) {
      const wait = start + (second + index / rooms.length) * 1000 - performance.now();
      if (wait > 0) await sleep(wait);
      trips.push(seats[second % seats.length]?.move().catch(() => null) ?? Promise.resolve(null));
    }
  }
  const warmUps = WARM_UP_SECONDS * rooms.length;
  return (await Promise.all(trips)).filter((ms, index) => index >= warmUps || ms === null);
}

function loadOf(trips: (number | null)[]): Load {
  const times = trips.filter((ms) => ms !== null);
  const confirmed = times.length;
  return { p50Ms: median(times), p99Ms: percentile(times, 99), confirmed, errors: trips.length - confirmed };
}

async function run(): Promise<Outcome> {
  const figures = await inArena(ROOMS, async ({ connect, countLost }) => {
    // Half of the baseline comes before and half after, which evens out a drift in the machine's speed.
    const bare = await connect('bare');
    const before = await applyLoad(bare, SECONDS / 2);
    const rooms = await connect('rooms');
    const load = loadOf(await applyLoad(rooms, SECONDS));
    const lost = await countLost(rooms);
    const baseline = loadOf([...before, ...(await applyLoad(bare, SECONDS / 2))]);
    return { ...load, baseline, ratio: load.p99Ms / baseline.p99Ms, lost };
  });
  const { baseline, ratio, lost } = figures;
  const words = ({ p50Ms, p99Ms, confirmed, errors }: Load): string =>
    `median ${p50Ms.toFixed(1)} ms, 99th percentile ${p99Ms.toFixed(1)} ms, ${confirmed} moves confirmed, ${errors} errors`;
  return {
    figures,
    summary: `${ROOMS} rooms: ${words(figures)}, ${lost} lost; ${ratio.toFixed(2)} times the 99th percentile of bare objects: ${words(baseline)}`,
  };
}

console.log(JSON.stringify(await run()));
