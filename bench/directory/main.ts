// What the directory adds to a match, and how often it is called with 3,000 rooms and 8,500 players.
import type { Outcome } from '../measure.ts';
import { recordLife, type Kind } from './life.ts';
import { ISOLATES, runPeak } from './peak.ts';

const LEAST = { rooms: 3000, players: 8500 };
const MOST = { requestsPerSecond: 100, rowsPerMatch: 20 };

/** A few more than `LEAST`, since some rooms are always filling or emptying. */
const CROWD: (Kind & { rooms: number })[] = [
  { way: 'quick', humans: 4, rooms: 1100 },
  { way: 'daily', humans: 4, rooms: 250 },
  { way: 'private', humans: 2, rooms: 1750 },
];

export function run(): Outcome {
  const crowd = CROWD.map((kind) => {
    const life = recordLife(kind);
    console.error(
      `directory: played a ${kind.way} match, with ${life.calls.length} calls and ${life.rows} rows`,
    );
    return { ...kind, life };
  });
  const peak = runPeak(crowd);
  const matches = crowd.map(({ way, humans, life: { rows, calls, ms, rounds } }) => ({
    way,
    humans,
    rows,
    requests: calls.length,
    minutes: Math.round(ms / 60_000),
    rounds,
  }));
  const kinds = Object.entries(peak.byKind).map(([kind, rate]) => `${kind} ${rate.toFixed(1)}`);
  const summary = [
    `${peak.requestsPerSecond.toFixed(1)} requests a second (${kinds.join(', ')}), ${peak.busiestSecond} in the busiest`,
    `with at least ${peak.rooms} rooms and ${peak.players} players, and ${ISOLATES} isolates`,
    `${peak.cpuMsPerSecond.toFixed(0)} ms of CPU a second; a list of ${(peak.listBytes / 1000).toFixed(1)} KB`,
    ...matches.map(
      ({ way, humans, rows, requests, minutes, rounds }) =>
        `${way}, ${humans} of 4 human: ${rows} rows and ${requests} requests, in ${minutes} minutes and ${rounds} rounds`,
    ),
  ].join('\n  ');
  if (peak.rooms < LEAST.rooms || peak.players < LEAST.players)
    throw new Error(`The crowd was too small: ${summary}`);
  if (
    peak.requestsPerSecond >= MOST.requestsPerSecond ||
    matches.some(({ rows }) => rows > MOST.rowsPerMatch)
  ) {
    throw new Error(
      `The directory is over ${MOST.requestsPerSecond} requests a second or ${MOST.rowsPerMatch} rows a match: ${summary}`,
    );
  }
  return { figures: { ...peak, matches }, summary };
}
