// What a match takes from Cloudflare's meters, from opening the room to deleting it.
import { USUAL_HABITS } from './human.ts';
import type { Meter } from './metered-room.ts';
import { byKind, type Kind } from './mix.ts';
import { playToEnd, playToPrep, startTable, viewOf } from './table.ts';
import { median, type Outcome } from '../measure.ts';

const SEED = 1;
/** For a match of four humans. */
const TARGETS = { bytesToOne: 600_000, messages: 1200, extraRows: 200 };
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
  /** Beyond one for each request of a prep, and beyond one for each accepted request of any kind. */
  extraRows: { beyondPreps: number; beyondAll: number };
  messages: number;
  objectRequests: number;
  /** Cloudflare documents "20 messages count as 1" for its bill, and not for the free plan's limit. */
  ifEachMessageCounts: Bill;
  /** By the wall clock: in an event, or kept from hibernating by a stream. */
  secondsActive: number;
  /** Active, or waiting the 10 s to hibernate, which is documented as free. */
  secondsAwake: number;
  ifAwakeIsBilled: Bill;
  /** To the human who is sent the most, before compression. */
  bytesToOne: number;
  bytesByType: Record<string, number>;
  /** A request's bytes are those sent to all. */
  kinds: { kind: Kind; count: number; meanBytes: number; medianCpuMs: number }[];
  /** The same traffic in an object that never sleeps, and writes one row for each request of a prep. */
  baseline: Bill & { rowsWritten: number; secondsAwake: number };
  rounds: number;
  digest: string;
}

const total = (numbers: number[]): number => numbers.reduce((sum, each) => sum + each, 0);

export function billOf(usage: Usage): Bill {
  const meters = Object.keys(usage) as (keyof Usage)[];
  const matchesOn = (meter: keyof Usage): number => Math.floor(FREE_PER_DAY[meter] / usage[meter]);
  const limitedBy = meters.reduce((first, meter) => (matchesOn(meter) < matchesOn(first) ? meter : first));
  const dollars = meters.reduce((sum, meter) => sum + usage[meter] * DOLLARS_PER_MILLION[meter], 0);
  return { freeMatchesPerDay: matchesOn(limitedBy), limitedBy, dollarsPerMatch: dollars / 1e6 };
}

export function costOfMatch(
  humanSeats: number,
  variables: Record<string, string> = {},
  wholeViews = false,
): MatchCost {
  const table = startTable(humanSeats, SEED, { ...USUAL_HABITS, wholeViews }, undefined, variables);
  const { room, humans } = table;
  const openedAt = room.now;
  const digest = playToEnd(table);
  const rounds = viewOf(table).round;
  const prepRequests = humans.flatMap((human) => human.prepRequests);
  if (prepRequests.length < USUAL_HABITS.requestsPerPrep * humanSeats * rounds)
    throw new Error(`The players sent only ${prepRequests.length} requests in ${rounds} preps`);
  for (const { socket } of humans) socket.ask({ t: 'room.leave' });

  const { rowsWritten, connections, messages, accepted, alarms, activeMs, awakeMs } = room.meter;
  const [secondsActive, secondsAwake] = [activeMs / 1000, awakeMs / 1000];
  const objectRequests = connections + alarms + Math.ceil(messages / MESSAGES_PER_REQUEST);
  const usage = {
    workerRequests: connections,
    objectRequests,
    rowsWritten,
    gbSeconds: secondsActive * OBJECT_GB,
  };
  const secondsOpen = (room.now - openedAt) / 1000;
  const bytesByType = humans
    .map(({ socket }) => socket.bytes)
    .reduce((most, bytes) => (total(Object.values(bytes)) > total(Object.values(most)) ? bytes : most));
  return {
    ...{ rowsWritten, messages, objectRequests, secondsActive, secondsAwake, bytesByType },
    ...billOf(usage),
    extraRows: { beyondPreps: rowsWritten - prepRequests.length, beyondAll: rowsWritten - accepted },
    ifEachMessageCounts: billOf({ ...usage, objectRequests: connections + alarms + messages }),
    ifAwakeIsBilled: billOf({ ...usage, gbSeconds: secondsAwake * OBJECT_GB }),
    bytesToOne: total(Object.values(bytesByType)),
    kinds: byKind(prepRequests, (requests) => ({
      meanBytes: total(requests.map(({ bytes }) => bytes)) / requests.length,
      medianCpuMs: median(requests.map(({ cpuMs }) => cpuMs)),
    })),
    baseline: {
      rowsWritten: prepRequests.length,
      secondsAwake: secondsOpen,
      ...billOf({ ...usage, rowsWritten: prepRequests.length, gbSeconds: secondsOpen * OBJECT_GB }),
    },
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

const kb = (bytes: number): string => `${(bytes / 1000).toFixed(0)} KB`;

function summaryOf(cost: MatchCost, targets?: typeof TARGETS): string {
  const { baseline, extraRows } = cost;
  const bill = ({ freeMatchesPerDay, limitedBy, dollarsPerMatch }: Bill): string =>
    `${freeMatchesPerDay} free matches a day (by ${limitedBy}), $${dollarsPerMatch.toFixed(4)} each`;
  const target = (name: keyof typeof TARGETS, words: (most: number) => string = String): string =>
    targets ? ` (target ${words(targets[name])})` : '';
  const largest = Object.entries(cost.bytesByType).filter(([, bytes]) => bytes >= cost.bytesToOne / 100);
  const kinds = cost.kinds.map(
    ({ kind, count, meanBytes, medianCpuMs }) =>
      `${kind} ${count} of ${meanBytes.toFixed(0)} B and ${medianCpuMs.toFixed(2)} ms`,
  );
  return [
    `${cost.rounds} rounds, digest ${cost.digest}`,
    `sent to one: ${kb(cost.bytesToOne)}${target('bytesToOne', kb)}; ${largest.map(([type, bytes]) => `${type} ${kb(bytes)}`).join(', ')}`,
    `received: ${cost.messages} messages${target('messages')}; ${kinds.join(', ')}`,
    `${cost.rowsWritten} rows: ${extraRows.beyondPreps} beyond the preps' requests${target('extraRows')}, ${extraRows.beyondAll} beyond all that were accepted`,
    `${cost.objectRequests} requests, ${cost.secondsActive.toFixed(1)} s active: ${bill(cost)}`,
    `with each message as a request: ${bill(cost.ifEachMessageCounts)}`,
    `with all ${cost.secondsAwake.toFixed(0)} s awake billed: ${bill(cost.ifAwakeIsBilled)}`,
    `baseline ${baseline.rowsWritten} rows, ${baseline.secondsAwake.toFixed(0)} s awake: ${bill(baseline)}`,
  ].join('\n    ');
}

export function run(): Outcome {
  const figures = {
    fourHumans: costOfMatch(4),
    wholeViews: costOfMatch(4, {}, true),
    threeBots: costOfMatch(1),
    streamed: costOfMatch(4, { COMBAT: 'server' }),
    idleHour: costOfIdling(),
  };
  const { fourHumans, wholeViews, threeBots, streamed, idleHour } = figures;
  if (wholeViews.digest !== fourHumans.digest) throw new Error('Patches have changed how the match ends');
  const summary = `an idle hour of prep has ${idleHour.rowsWritten} rows and ${idleHour.wakes} wakes
  four humans: ${summaryOf(fourHumans, TARGETS)}
    baseline with no patches: ${kb(wholeViews.bytesToOne)} sent to one, ${wholeViews.messages} messages received
  one human and three bots: ${summaryOf(threeBots)}
  four humans with COMBAT=server: ${summaryOf(streamed)}`;
  return { figures: { ...figures, targets: TARGETS }, summary };
}
