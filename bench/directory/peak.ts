// One directory under a site's peak: recorded lives, repeated in thousands of rooms, and visitors who ask for the list.
import { RoomTable } from '#directory/rooms/room-table.ts';
import { ROOM_LIST_FRESH_MS, type RoomList } from '#protocol/index.ts';
import { NOTICE_FRESH_MS } from '#protocol/site-notice.ts';
import { Dice } from '#tools/chaos/dice.ts';
import { cpuMs } from '../measure.ts';
import { call } from './calls.ts';
import { START, type Life } from './life.ts';
import { newDirectory } from './recorded-room.ts';

const WINDOW_SECONDS = 60;
/** Each is asked so often that it renews its caches the moment that they lapse. */
export const ISOLATES = 100;

export interface Peak {
  /** The least that the directory knew of, at the end of any second. */
  rooms: number;
  players: number;
  requestsPerSecond: number;
  busiestSecond: number;
  /** Of the mean, by the kind of call. */
  byKind: Record<string, number>;
  cpuMsPerSecond: number;
  listBytes: number;
}

interface Event {
  at: number;
  kind: string;
  run(now: number): unknown;
}

export function runPeak(crowd: { life: Life; rooms: number }[]): Peak {
  const fake = newDirectory({ DAILY_BUDGET: '1000000000', ADMIN_KEY: 'the key of the benchmark' });
  const directory = fake.wake();
  const dice = new Dice(1);
  const end = WINDOW_SECONDS * 1000;
  const events: Event[] = [];
  let opened = 0;
  // Each room began at a random time before the window, and the next opens as it closes.
  for (const { life, rooms } of crowd) {
    for (let slot = 0; slot < rooms; slot++) {
      for (let from = -dice.between(1, life.ms); from < end; from += life.ms) {
        const code = String(opened++).padStart(6, '0');
        for (const { at, call: made } of life.calls) {
          // Before the window only the reports matter, which fill the directory.
          if (from + at < 0 && !(made.t === 'hear' && made.notices.some(({ t }) => t === 'report'))) continue;
          events.push({ at: from + at, kind: made.t, run: (now) => call(directory, made, code, now) });
        }
      }
    }
  }
  const renewals = [
    { kind: 'list', everyMs: ROOM_LIST_FRESH_MS, run: (now: number): unknown => directory.listRooms(now) },
    { kind: 'notice', everyMs: NOTICE_FRESH_MS, run: (now: number): unknown => directory.siteNotice(now) },
  ];
  for (const { everyMs, ...renewal } of renewals) {
    for (let isolate = 0; isolate < ISOLATES; isolate++) {
      for (let at = dice.between(0, everyMs - 1); at < end; at += everyMs) events.push({ at, ...renewal });
    }
  }
  const bySecond = Map.groupBy(
    events.sort((a, b) => a.at - b.at),
    ({ at }) => Math.max(-1, Math.floor(at / 1000)),
  );
  for (const { at, run } of bySecond.get(-1) ?? []) run(START + at);

  const seconds = Array.from({ length: WINDOW_SECONDS }, (_, second) => {
    const made = bySecond.get(second) ?? [];
    const before = cpuMs();
    for (const { at, run } of made) run(START + at);
    const ms = cpuMs() - before;
    const list: RoomList = directory.listRooms(START + (second + 1) * 1000);
    const rooms = new RoomTable(fake.platform).live(START + (second + 1) * 1000).length;
    return { made, ms, list, rooms };
  });
  const made = seconds.flatMap((second) => second.made);
  const kinds = [...Map.groupBy(made, ({ kind }) => kind)];
  return {
    rooms: Math.min(...seconds.map(({ rooms }) => rooms)),
    players: Math.min(...seconds.map(({ list }) => list.playing)),
    requestsPerSecond: made.length / WINDOW_SECONDS,
    busiestSecond: Math.max(...seconds.map((second) => second.made.length)),
    byKind: Object.fromEntries(kinds.map(([kind, { length }]) => [kind, length / WINDOW_SECONDS])),
    cpuMsPerSecond: seconds.reduce((sum, { ms }) => sum + ms, 0) / WINDOW_SECONDS,
    listBytes: Math.max(...seconds.map(({ list }) => JSON.stringify(list).length)),
  };
}
