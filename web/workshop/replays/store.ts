// The newest replays of this browser. The list reads only their summaries, which have a shelf of their own.
import { openDB, type IDBPDatabase } from 'idb';
import * as z from 'zod';
import { difficulty, seat } from '#room/protocol/scalars.ts';
import { RESULT_REASONS } from '#sim/match/view-types.ts';
import { digestOf } from '#sim/digest.ts';
import { rulesOf, type Replay } from '#sim/replay/replay.ts';
import { fileOf, readFile } from '#web/storage/files.ts';
import { text, type Text } from '#sim/text.ts';
import { REPLAY_FILE } from './file.ts';

export const KEPT_REPLAYS = 30;
export const DATABASE = 'redoubt.replays';
const SHELVES = ['summaries', 'files'] as const;
const SUMMARY_FORMAT = 1;
/** What to say when a call is rejected. */
export const BLOCKED = text('ui.storage.blocked', { what: text('ui.storage.replay') });

const envelope = z.object({ format: z.int() });
const summary = z.object({
  /** Counts up with each save, since a clock may stand still or go back. */
  order: z.int(),
  savedAt: z.int().min(0).max(8.64e15),
  victory: z.boolean(),
  reason: z.enum(RESULT_REASONS),
  difficulty,
  stageId: z.string(),
  roundsPassed: z.number(),
  lastRound: z.number(),
  practice: z.literal(true).optional(),
  rules: z.array(z.string()),
  players: z.array(z.object({ seat, name: z.string(), isBot: z.boolean() })),
});

export type Summary = z.infer<typeof summary> & { id: string };
export interface Unreadable {
  id: string;
  cause: 'damaged' | 'newer';
}
export interface Library {
  /** The newest first. */
  replays: Summary[];
  /** They stay until the player deletes them, and do not count towards the limit. */
  unreadable: Unreadable[];
}

type Shelves = ReturnType<typeof shelvesOf>;

function shelvesOf(database: IDBPDatabase) {
  const transaction = database.transaction(SHELVES, 'readwrite');
  const [summaries, files] = [transaction.objectStore('summaries'), transaction.objectStore('files')];
  return { summaries, files, done: transaction.done };
}

/** One transaction, so that two tabs lose nothing. It rejects if the browser refuses, and then nothing changes. */
async function withShelves<Value>(work: (shelves: Shelves) => Promise<Value>): Promise<Value> {
  const database = await openDB(DATABASE, 1, {
    upgrade: (fresh) => SHELVES.forEach((shelf) => fresh.createObjectStore(shelf)),
  });
  const shelves = shelvesOf(database);
  // It closes once the transaction is over.
  database.close();
  const [value] = await Promise.all([work(shelves), shelves.done]);
  return value;
}

async function libraryOn({ summaries }: Shelves): Promise<Library> {
  const [keys, records] = await Promise.all([summaries.getAllKeys(), summaries.getAll()]);
  const library: Library = { replays: [], unreadable: [] };
  for (const [index, id] of keys.map(String).entries()) {
    const format = envelope.safeParse(records[index]).data?.format ?? 0;
    const parsed = format === SUMMARY_FORMAT && summary.safeParse(records[index]).data;
    if (parsed) library.replays.push({ ...parsed, id });
    else library.unreadable.push({ id, cause: format > SUMMARY_FORMAT ? 'newer' : 'damaged' });
  }
  library.replays.sort((a, b) => b.order - a.order);
  return library;
}

async function remove({ summaries, files }: Shelves, id: string): Promise<void> {
  await Promise.all([summaries.delete(id), files.delete(id)]);
}

/** Resolves to the replay's id, which follows from all that it holds: saving it again only makes it the newest. */
export async function saveReplay(replay: Replay): Promise<string> {
  // Bytes, since some browsers store no Blob in a private window.
  const bytes = await (await fileOf(REPLAY_FILE, replay)).arrayBuffer();
  return withShelves(async (shelves) => {
    const { replays, unreadable } = await libraryOn(shelves);
    let id = digestOf(replay);
    while (unreadable.some((other) => other.id === id)) id = digestOf(id);
    const order = (replays[0]?.order ?? 0) + 1;
    const saved = summary.parse({ ...replay.result, rules: rulesOf(replay), order, savedAt: Date.now() });
    const dropped = replays.filter((other) => other.id !== id).slice(KEPT_REPLAYS - 1);
    await Promise.all([
      shelves.files.put(bytes, id),
      shelves.summaries.put({ format: SUMMARY_FORMAT, ...saved }, id),
      ...dropped.map((other) => remove(shelves, other.id)),
    ]);
    return id;
  });
}

export const listReplays = (): Promise<Library> => withShelves(libraryOn);

export const deleteReplay = (id: string): Promise<void> => withShelves((shelves) => remove(shelves, id));

/** The file as it was saved, whether or not this build can read it. */
export async function savedFile(id: string): Promise<File | null> {
  const bytes: unknown = await withShelves(({ files }) => files.get(id));
  if (!(bytes instanceof ArrayBuffer)) return null;
  return new File([bytes], `redoubt-replay-${id}.json.gz`, { type: 'application/gzip' });
}

export async function loadReplay(id: string): Promise<{ value: Replay } | { problem: Text }> {
  try {
    const file = await savedFile(id);
    return file ? await readFile(REPLAY_FILE, file) : { problem: text('ui.replays.missing') };
  } catch {
    return { problem: BLOCKED };
  }
}
