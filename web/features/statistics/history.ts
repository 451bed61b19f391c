import { featsOf, isOnCustomStage } from './feats.ts';
import type { MatchRecord } from './record.ts';

export const MOST_RESULTS = 30;
/** With this, a full history still fits in an exported file. */
const RESULT_BYTES = 500_000;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;
const newestFirst = (records: Iterable<MatchRecord>): MatchRecord[] =>
  [...records].sort((a, b) => b.endedAt - a.endedAt);

/** Newest first, each match once. Of two copies, the saved one stays. `rivals` get the room for results in order. */
function joined(
  saved: readonly MatchRecord[],
  incoming: readonly MatchRecord[],
  rivals: readonly MatchRecord[],
): MatchRecord[] {
  const results = new Map<string, MatchRecord['result']>();
  let room = RESULT_BYTES;
  for (const { id, result } of rivals) {
    if (!result || results.has(id) || results.size === MOST_RESULTS) continue;
    if ((room -= bytesOf(result)) >= 0) results.set(id, result);
  }
  const byId = new Map<string, MatchRecord>();
  for (const record of [...saved, ...incoming]) {
    const kept = byId.get(record.id) ?? record;
    const result = results.get(record.id);
    // A copy may know what the other has lost with its result.
    const feats = result ? undefined : (featsOf(kept) ?? featsOf(record));
    const isCustom = !result && isOnCustomStage(record);
    byId.set(record.id, { ...kept, ...(isCustom && { customStage: true }), result, feats });
  }
  return newestFirst(byId.values());
}

/** For a match just played, whose result takes the place of the oldest. */
export const merged = (saved: readonly MatchRecord[], played: readonly MatchRecord[]): MatchRecord[] =>
  joined(saved, played, newestFirst([...saved, ...played]));

/** A file takes nothing away: its results get only the room that the player's own leave. */
export const withImported = (saved: readonly MatchRecord[], file: readonly MatchRecord[]): MatchRecord[] =>
  joined(saved, file, [...saved, ...newestFirst(file)]);
