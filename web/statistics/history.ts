import type { MatchRecord } from './record.ts';

export const MOST_MATCHES = 1000;
export const MOST_RESULTS = 30;
const MOST_BYTES = 800_000;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
const withoutResult = (record: MatchRecord): MatchRecord => ({ ...record, result: undefined });

/** Newest first, each match once and within the limits. Of two copies, the saved one stays. */
export function merged(saved: readonly MatchRecord[], incoming: readonly MatchRecord[]): MatchRecord[] {
  const byId = new Map<string, MatchRecord>();
  for (const record of [...saved, ...incoming]) {
    const known = byId.get(record.id);
    byId.set(record.id, known ? { ...known, result: known.result ?? record.result } : record);
  }
  const newest = [...byId.values()].sort((a, b) => b.endedAt - a.endedAt).slice(0, MOST_MATCHES);
  let room = MOST_BYTES - bytesOf(newest.map(withoutResult));
  return newest.map((record, rank) => {
    if (rank >= MOST_RESULTS) return withoutResult(record);
    room -= bytesOf(record) - bytesOf(withoutResult(record));
    return room >= 0 ? record : withoutResult(record);
  });
}
