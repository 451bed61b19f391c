// The last report of each room: all of them in memory, and in storage as far as a row is worth its price.
import type { RoomReport } from '#protocol/directory.ts';
import type { DirectoryPlatform } from '../context.ts';
import { Pages, pagesTable } from '../pages.ts';
import { noteQuiet } from './quiet-rooms.ts';

export const ROOM_TABLE = pagesTable('room_pages');

const MINUTE = 60_000;
const KEPT_MS = 60 * MINUTE;
/** A repeat is stored only when its row nears the end of `KEPT_MS`. */
const RENEW_MS = 45 * MINUTE;
/** No stranger waits to hear who sits in a private room, so its row may lag for so long. */
const RECOUNT_MS = 5 * MINUTE;
const SWEEP_EVERY_MS = MINUTE;

export interface RoomEntry {
  report: RoomReport;
  heardAt: number;
}

const contentOf = (report: RoomReport): string => JSON.stringify({ ...report, version: 0 });

function isWorthStoring({ report, heardAt: now }: RoomEntry, stored: RoomEntry): boolean {
  const age = now - stored.heardAt;
  if (contentOf(report) === contentOf(stored.report)) return age >= RENEW_MS;
  // A room that all have left is stored at once, since it will not repeat its report.
  const recounted = { ...stored.report, players: report.players, people: report.people, isAttended: true };
  const isRecount = !report.listing && contentOf(report) === contentOf(recounted);
  return !isRecount || age >= RECOUNT_MS;
}

export class RoomTable {
  readonly #sql: DirectoryPlatform['sql'];
  readonly #stored: Pages<RoomEntry>;
  /** With the rooms that have closed, so that a late report does not bring one back. */
  readonly #latest: Map<string, RoomEntry>;
  #sweptAt = -Infinity;

  constructor({ sql }: DirectoryPlatform) {
    this.#sql = sql;
    this.#stored = new Pages(sql, 'room_pages');
    const entries = this.#stored.all().sort((a, b) => a.heardAt - b.heardAt);
    this.#latest = new Map(entries.map((entry) => [entry.report.code, entry]));
  }

  get(code: string, now: number): RoomEntry | undefined {
    const entry = this.#latest.get(code);
    return entry && now - entry.heardAt < KEPT_MS ? entry : undefined;
  }

  /** Closed rooms and unopened lobbies too. */
  all(now: number): RoomReport[] {
    return [...this.#latest.values()]
      .filter(({ heardAt }) => now - heardAt < KEPT_MS)
      .map(({ report }) => report);
  }

  /** The rooms in which somebody holds a seat, private ones too. */
  live(now: number): RoomReport[] {
    return this.all(now).filter(({ players }) => players > 0);
  }

  put(report: RoomReport, now: number): void {
    this.sweep(now);
    const { code } = report;
    const entry = { report, heardAt: now };
    this.#latest.set(code, entry);
    if (report.isKept) noteQuiet(this.#sql, code);
    if (report.players === 0 && !report.listing) return this.#stored.delete(code);
    const stored = this.#stored.get(code);
    if (stored && !isWorthStoring(entry, stored)) return;
    this.#stored.set(code, entry);
  }

  sweep(now: number): void {
    if (now - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = now;
    for (const [code, { heardAt, report }] of this.#latest) {
      if (now - heardAt < KEPT_MS) continue;
      if (report.players > 0) noteQuiet(this.#sql, code);
      this.#latest.delete(code);
      this.#stored.delete(code);
    }
  }
}
