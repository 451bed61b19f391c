import { openDB } from 'idb';
import * as z from 'zod';
import { text, type Text } from '#sim/text.ts';
import { history, STATISTICS_FORMAT, type MatchRecord } from './record.ts';

const DATABASE = 'redoubt.statistics';
const SHELF = 'records';
const KEY = 'history';

const envelope = z.object({ format: z.int(), value: z.unknown() });
const problem = (cause: 'damaged' | 'newer' | 'blocked'): Text =>
  text(`ui.storage.${cause}`, { what: text('ui.storage.statistics') });

export interface Outcome {
  /** Null if the browser refused, and then nothing has changed. */
  matches: MatchRecord[] | null;
  problem: Text | null;
}

function parse(raw: unknown): MatchRecord[] | 'damaged' | 'newer' {
  if (raw === undefined) return [];
  const { data } = envelope.safeParse(raw);
  if (data && data.format > STATISTICS_FORMAT) return 'newer';
  return history.safeParse(data?.value).data?.matches ?? 'damaged';
}

/**
 * Reads the history and, given a `change`, writes it in the same transaction, so that two tabs lose nothing.
 * What cannot be read is moved to a backup key.
 */
export async function withHistory(change?: (saved: MatchRecord[]) => MatchRecord[]): Promise<Outcome> {
  try {
    const database = await openDB(DATABASE, 1, { upgrade: (fresh) => void fresh.createObjectStore(SHELF) });
    const { store, done } = database.transaction(SHELF, 'readwrite');
    // It closes once the transaction is over.
    database.close();
    const update = async (): Promise<Outcome> => {
      const raw: unknown = await store.get(KEY);
      const parsed = parse(raw);
      const unreadable = typeof parsed === 'string';
      const saved = unreadable ? [] : parsed;
      const matches = change?.(saved) ?? saved;
      if (unreadable) await store.add(raw, `backup.${await store.count()}`);
      if (unreadable || change) await store.put({ format: STATISTICS_FORMAT, value: { matches } }, KEY);
      return { matches, problem: unreadable ? problem(parsed) : null };
    };
    const [outcome] = await Promise.all([update(), done]);
    return outcome;
  } catch {
    return { matches: null, problem: problem('blocked') };
  }
}
