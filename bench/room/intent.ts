// The round trip of a real prep's requests in a four-seat room in workerd, beside that of a bare object.
import { setTimeout as sleep } from 'node:timers/promises';
import { inArena, seatOf } from './arena.ts';
import { median, type Outcome } from '../measure.ts';
import { byKind, type Kind } from './mix.ts';
import { ROUND, type Step } from './recorded-prep.ts';
import type { WireSeat } from './wire-seat.ts';

/** Each room plays the prep once. */
const ROOMS = { warmUp: 10, timed: 25 };
/** Before each request: it keeps a seat within the rate limit, and lets the last request's views arrive. */
const PAUSE_MS = 4;
/** In times a bare object's median. */
const TARGETS = { median: 2, anyKind: 3 };

interface Pair {
  kind: Kind;
  room: number;
  bare: number;
}

async function time(seats: WireSeat[], step: Step): Promise<number> {
  await sleep(PAUSE_MS);
  return seatOf(seats, step).play(step.intent);
}

export async function run(): Promise<Outcome> {
  const figures = await inArena(ROOMS.warmUp + ROOMS.timed, async ({ steps, connect, countLost }) => {
    const rooms: WireSeat[][] = [];
    const pairs: Pair[] = [];
    for (let index = 0; index < ROOMS.warmUp + ROOMS.timed; index++) {
      const [seats, bare] = [await connect('rooms', index), await connect('bare', index)];
      rooms.push(seats);
      for (const step of steps)
        pairs.push({ kind: step.kind, room: await time(seats, step), bare: await time(bare, step) });
    }
    const timed = pairs.slice(ROOMS.warmUp * steps.length);
    const baselineMs = median(timed.map(({ bare }) => bare));
    const tripOf = (some: Pair[]): { medianMs: number; ratio: number } => {
      const medianMs = median(some.map(({ room }) => room));
      return { medianMs, ratio: medianMs / baselineMs };
    };
    const lost = await countLost(rooms);
    return { ...tripOf(timed), baselineMs, kinds: byKind(timed, tripOf), requests: pairs.length, lost };
  });
  const { medianMs, baselineMs, ratio, kinds, requests, lost } = figures;
  const lines = kinds.map(
    (each) =>
      `${each.kind} (${each.count}): ${each.medianMs.toFixed(2)} ms, ${each.ratio.toFixed(2)} times (target ${TARGETS.anyKind})`,
  );
  const head = `a request in round ${ROUND} takes ${medianMs.toFixed(2)} ms, ${ratio.toFixed(2)} times a bare object's ${baselineMs.toFixed(2)} (target ${TARGETS.median}); ${requests} confirmed, ${lost} lost`;
  return { figures: { ...figures, targets: TARGETS }, summary: [head, ...lines].join('\n  ') };
}
