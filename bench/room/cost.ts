// What a match takes from Cloudflare's meters, from opening the room to deleting it.
import type { Meter } from './metered-room.ts';
import { playToEnd, playToPrep, startTable, viewOf } from './table.ts';
import type { Outcome } from '../measure.ts';

const SEED = 1;
const HABITS = { thinkMs: 3000, requestsPerPrep: 15 };
const IDLE_MS = 3_600_000;

const OBJECT_GB = 0.128;
const MESSAGES_PER_REQUEST = 20;
const FREE_PER_DAY = {
  workerRequests: 100_000,
  objectRequests: 100_000,
  gbSeconds: 13_000,
  rowsWritten: 100_000,
};
const DOLLARS_PER_MILLION = { workerRequests: 0.3, objectRequests: 0.15, gbSeconds: 12.5, rowsWritten: 1 };

type Usage = typeof FREE_PER_DAY;

export interface Bill {
  freeMatchesPerDay: number;
  /** The quota that runs out first. */
  limitedBy: keyof Usage;
  dollarsPerMatch: number;
}

export interface MatchCost extends Bill {
  rowsWritten: number;
  objectRequests: number;
  secondsRunning: number;
  /** Running, or waiting the 10 s to hibernate, which is not billed. */
  secondsAwake: number;
  bytesSent: number;
  /** The same traffic in an object that never sleeps, and writes one row for each request of a prep. */
  baseline: Bill & { rowsWritten: number; secondsAwake: number };
  rounds: number;
  digest: string;
}

export function billOf(usage: Usage): Bill {
  const meters = Object.keys(usage) as (keyof Usage)[];
  const matchesOn = (meter: keyof Usage): number => Math.floor(FREE_PER_DAY[meter] / usage[meter]);
  const limitedBy = meters.reduce((first, meter) => (matchesOn(meter) < matchesOn(first) ? meter : first));
  const dollars = meters.reduce((sum, meter) => sum + usage[meter] * DOLLARS_PER_MILLION[meter], 0);
  return { freeMatchesPerDay: matchesOn(limitedBy), limitedBy, dollarsPerMatch: dollars / 1e6 };
}

export function costOfMatch(humanSeats: number): MatchCost {
  const table = startTable(humanSeats, SEED, HABITS);
  const { room, humans } = table;
  const openedAt = room.now;
  const digest = playToEnd(table);
  const rounds = viewOf(table).round;
  const prepRequests = humans.reduce((sum, human) => sum + human.prepRequests, 0);
  if (prepRequests < HABITS.requestsPerPrep * humanSeats * rounds)
    throw new Error(`The players sent only ${prepRequests} requests in ${rounds} preps`);
  for (const { socket } of humans) socket.ask({ t: 'room.leave' });

  const { rowsWritten, connections, messages, alarms, bytesSent, awakeMs, events } = room.meter;
  const secondsRunning = events.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / 1000;
  const objectRequests = connections + alarms + Math.ceil(messages / MESSAGES_PER_REQUEST);
  const billFor = (rows: number, seconds: number): Bill =>
    billOf({
      workerRequests: connections,
      objectRequests,
      rowsWritten: rows,
      gbSeconds: seconds * OBJECT_GB,
    });
  const secondsOpen = (room.now - openedAt) / 1000;
  return {
    ...{ rowsWritten, objectRequests, secondsRunning, secondsAwake: awakeMs / 1000, bytesSent },
    ...billFor(rowsWritten, secondsRunning),
    baseline: { rowsWritten: prepRequests, secondsAwake: secondsOpen, ...billFor(prepRequests, secondsOpen) },
    rounds,
    digest,
  };
}

/** One human thinks for an hour, once the bots are ready. */
export function costOfIdling(): Pick<Meter, 'rowsWritten' | 'wakes'> {
  const table = playToPrep(startTable(1, SEED), 2);
  const { room } = table;
  room.advanceUntil(() => viewOf(table).players.every(({ isBot, ready }) => ready === isBot));
  const before = { ...room.meter };
  room.advance(IDLE_MS);
  const { rowsWritten, alarms } = room.meter;
  return { rowsWritten: rowsWritten - before.rowsWritten, wakes: alarms - before.alarms };
}

function summaryOf(cost: MatchCost): string {
  const { baseline } = cost;
  const bill = ({ freeMatchesPerDay, limitedBy, dollarsPerMatch }: Bill): string =>
    `${freeMatchesPerDay} free matches a day (by ${limitedBy}), $${dollarsPerMatch.toFixed(4)} each`;
  return [
    `${cost.rowsWritten} rows, ${cost.objectRequests} requests, ${(cost.bytesSent / 1e6).toFixed(1)} MB sent`,
    `${cost.secondsRunning.toFixed(1)} s running, ${cost.secondsAwake.toFixed(0)} s awake`,
    bill(cost),
    `baseline ${baseline.rowsWritten} rows, ${baseline.secondsAwake.toFixed(0)} s awake, ${bill(baseline)}`,
    `${cost.rounds} rounds, digest ${cost.digest}`,
  ].join('; ');
}

export function run(): Outcome {
  const figures = { fourHumans: costOfMatch(4), threeBots: costOfMatch(1), idleHour: costOfIdling() };
  const { fourHumans, threeBots, idleHour } = figures;
  const summary = `an idle hour of prep has ${idleHour.rowsWritten} rows and ${idleHour.wakes} wakes
  four humans: ${summaryOf(fourHumans)}
  one human and three bots: ${summaryOf(threeBots)}`;
  return { figures, summary };
}
