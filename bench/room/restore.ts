// How long a room takes to wake from storage and answer, early and late in a match.
import { median, type Outcome } from '../measure.ts';
import { LAST_ROUND, playToEnd, playToPrep, startTable, type Table } from './table.ts';

const SEED = 1;
const WARM_UP_WAKES = 200;
const WAKES = 501;
/** Keeps within the rate limit. */
const MS_BETWEEN_WAKES = 30;

interface Wake {
  ms: number;
  snapshotBytes: number;
}

function timeWake({ room, humans: [host] }: Table): number {
  room.now += MS_BETWEEN_WAKES;
  room.evict();
  host.socket.ask({ t: 'ping' });
  return room.meter.events.at(-1)?.cpuMs ?? NaN;
}

export function run(): Outcome {
  const late = playToPrep(startTable(4, SEED), LAST_ROUND);
  const early = playToPrep(startTable(4, SEED), 1);
  const loads = (): number =>
    early.room.logged('room.loaded').length + late.room.logged('room.loaded').length;
  const loadsBefore = loads();
  const pairs = Array.from({ length: WARM_UP_WAKES + WAKES }, () => ({
    early: timeWake(early),
    late: timeWake(late),
  })).slice(WARM_UP_WAKES);
  const wakes = loads() - loadsBefore;
  const wakeOf = ({ room }: Table, which: 'early' | 'late'): Wake => ({
    ms: median(pairs.map((pair) => pair[which])),
    snapshotBytes: Buffer.byteLength(room.snapshot),
  });
  const [first, last] = [wakeOf(early, 'early'), wakeOf(late, 'late')];
  const digest = playToEnd(late);
  // After any event of the match, battles included.
  const largestSnapshotBytes = late.room.meter.largestSnapshot;
  const ratio = last.ms / first.ms;

  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  const wake = ({ ms, snapshotBytes }: Wake): string => `${ms.toFixed(2)} ms from ${kb(snapshotBytes)}`;
  return {
    figures: { first, last, ratio, largestSnapshotBytes, wakes, digest },
    summary: `round ${LAST_ROUND} wakes in ${wake(last)}, ${ratio.toFixed(2)} times round 1's ${wake(first)}; largest snapshot ${kb(largestSnapshotBytes)}; ${wakes} wakes, digest ${digest}`,
  };
}
