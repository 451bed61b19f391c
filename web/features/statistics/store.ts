import { openDB } from 'idb';
import { firstExcess, inEnvelope, openEnvelope } from '#protocol/format.ts';
import type { Text } from '#sim/text.ts';
import { askToPersist } from '#web/lib/storage/persistence.ts';
import { storageFailure, storageProblem } from '#web/lib/storage/problems.ts';
import { STATISTICS_FILE as FORMAT, type MatchRecord } from './record.ts';

const DATABASE = 'redoubt.statistics';
const SHELF = 'records';
const KEY = 'history';

export interface Outcome {
  /** Null if it failed, and then nothing has changed. */
  matches: MatchRecord[] | null;
  problem: Text | null;
}

/**
 * Reads the history and, given a `change`, writes it in the same transaction, so that two tabs lose nothing.
 * A damaged record moves to a backup key, and a newer version's is left as it is.
 */
export async function withHistory(change?: (saved: MatchRecord[]) => MatchRecord[]): Promise<Outcome> {
  try {
    const database = await openDB(DATABASE, 1, { upgrade: (fresh) => void fresh.createObjectStore(SHELF) });
    const { store, done } = database.transaction(SHELF, 'readwrite');
    // It closes once the transaction is over.
    database.close();
    const update = async (): Promise<Outcome> => {
      const raw: unknown = (await store.get(KEY)) ?? inEnvelope(FORMAT, { matches: [] });
      const opened = openEnvelope(FORMAT, raw);
      const unreadable = 'cause' in opened;
      if (unreadable && opened.cause === 'newer')
        return { matches: null, problem: storageProblem('newer', FORMAT.name) };
      const saved = unreadable ? [] : opened.value.matches;
      const matches = change?.(saved) ?? saved;
      if (change && firstExcess(FORMAT.limits, { matches }))
        return { matches: null, problem: storageProblem('pastLimit', FORMAT.name) };
      if (unreadable) await store.add(raw, `backup.${await store.count()}`);
      if (unreadable || change) await store.put(inEnvelope(FORMAT, { matches }), KEY);
      if (change && matches.length > 0) askToPersist();
      return { matches, problem: unreadable ? storageProblem('damaged', FORMAT.name) : null };
    };
    const [outcome] = await Promise.all([update(), done]);
    return outcome;
  } catch (error) {
    return { matches: null, problem: storageFailure(error, FORMAT.name) };
  }
}
