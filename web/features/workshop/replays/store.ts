// The replays of this browser. The list reads only their summaries, which have a shelf of their own.
import { openDB, type IDBPDatabase } from 'idb';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { digestOf } from '#sim/digest.ts';
import { rulesOf, type Replay } from '#sim/replay/index.ts';
import { text, type Text } from '#sim/text.ts';
import { ask } from '#web/lib/state/question.ts';
import { fileOf, isGzipped, MEGABYTE, readFile, type Reading } from '#protocol/files.ts';
import { askToPersist } from '#web/lib/storage/persistence.ts';
import { storageFailure } from '#web/lib/storage/problems.ts';
import { openSummary, summaryFrom, summaryRecord, type SummaryFields } from './summary.ts';

export const LIBRARY_MEGABYTES = 50;
/** A smaller replay counts as this much, which bounds their number too. */
const LEAST_BYTES = 10 * 1024;
export const DATABASE = 'redoubt.replays';
const SHELVES = ['summaries', 'files'] as const;

export type Summary = SummaryFields & { id: string };
export interface Unreadable {
  id: string;
  cause: 'damaged' | 'newer';
}
export interface Library {
  /** The latest match first. */
  replays: Summary[];
  /** They stay until the player deletes them, and do not count towards the limit. */
  unreadable: Unreadable[];
}

/** A replay that is ready to be stored. Bytes, since some browsers store no Blob in a private window. */
export interface PackedReplay extends Summary {
  file: ArrayBuffer;
}

export const megabytesOf = (replays: readonly Summary[]): number =>
  replays.reduce((total, { bytes = 0 }) => total + Math.max(bytes, LEAST_BYTES), 0) / MEGABYTE;

/** What to say when a call is rejected. */
export const libraryFailure = (error: unknown): Text => storageFailure(error, REPLAY_FILE.name);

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

async function libraryOn({ summaries, files }: Shelves): Promise<Library> {
  const [keys, records] = await Promise.all([summaries.getAllKeys(), summaries.getAll()]);
  const library: Library = { replays: [], unreadable: [] };
  for (const [index, id] of keys.map(String).entries()) {
    const opened = openSummary(records[index]);
    if ('value' in opened) {
      const bytes = opened.value.bytes ?? (await fileOn(files, id))?.byteLength;
      library.replays.push({ ...opened.value, id, bytes });
    } else library.unreadable.push({ id, cause: opened.cause === 'newer' ? 'newer' : 'damaged' });
  }
  library.replays.sort((a, b) => b.endedAt - a.endedAt || b.order - a.order);
  return library;
}

async function fileOn(files: Shelves['files'], id: string): Promise<ArrayBuffer | null> {
  const bytes: unknown = await files.get(id);
  return bytes instanceof ArrayBuffer ? bytes : null;
}

async function remove({ summaries, files }: Shelves, id: string): Promise<void> {
  await Promise.all([summaries.delete(id), files.delete(id)]);
}

/**
 * Its id follows from all that it holds but its date. `latest` dates a replay that does not say when it ended.
 * `source` is the file that it was read from, which is kept as it came if it is gzipped.
 */
export async function packReplay(replay: Replay, latest: number, source?: Blob): Promise<PackedReplay> {
  const { endedAt = Math.max(0, Math.min(latest, Date.now())), ...match } = replay;
  const packed = source && (await isGzipped(source)) ? source : await fileOf(REPLAY_FILE, replay);
  const file = await packed.arrayBuffer();
  const { result, stageName } = replay;
  const fields = { ...result, stageName, rules: rulesOf(replay), order: 0, endedAt, bytes: file.byteLength };
  return { ...summaryFrom(fields), id: digestOf(match), file };
}

const distinct = (replays: readonly Summary[]): Summary[] => [
  ...new Map(replays.map((each) => [each.id, each])).values(),
];

/** Changes nothing. Gives the ids that the player has agreed to delete for room, or why the replays are not added. */
export async function askForRoom(incoming: readonly PackedReplay[]): Promise<Reading<string[]>> {
  const added = distinct(incoming);
  let excess = megabytesOf(added) - LIBRARY_MEGABYTES;
  if (excess > 0) return { problem: text('ui.library.tooMany', { megabytes: LIBRARY_MEGABYTES }) };
  const addedIds = new Set(added.map(({ id }) => id));
  const others = (await listReplays()).replays.filter(({ id }) => !addedIds.has(id));
  excess += megabytesOf(others);
  const oldest: string[] = [];
  for (const replay of others.reverse()) {
    if (excess <= 0) break;
    excess -= megabytesOf([replay]);
    oldest.push(replay.id);
  }
  const params = { count: oldest.length, megabytes: LIBRARY_MEGABYTES };
  const agreed = oldest.length === 0 || (await ask('ui.library.full', params));
  return agreed ? { value: oldest } : { problem: text('ui.library.unchanged') };
}

/** Adds all or none, and resolves to their ids. A match that is there already keeps the earlier of its two dates. */
export async function addReplays(
  incoming: readonly PackedReplay[],
  deleted: readonly string[],
): Promise<string[]> {
  const ids = await withShelves(async (shelves) => {
    const { replays, unreadable } = await libraryOn(shelves);
    const kept = new Map(replays.map((each) => [each.id, each]));
    for (const id of deleted) kept.delete(id);
    let order = Math.max(0, ...replays.map((each) => each.order));
    const added = incoming.map((packed) => {
      let { id } = packed;
      while (unreadable.some((other) => other.id === id)) id = digestOf(id);
      const endedAt = Math.min(packed.endedAt, kept.get(id)?.endedAt ?? Infinity);
      const ownSeat = packed.ownSeat ?? kept.get(id)?.ownSeat;
      const replay = { ...packed, id, endedAt, ownSeat, order: ++order };
      kept.set(id, replay);
      return replay;
    });
    // Another tab has filled the room since it was asked for.
    if (megabytesOf([...kept.values()]) > LIBRARY_MEGABYTES) throw new LibraryFull('The library is full');
    await Promise.all([
      ...deleted.map((id) => remove(shelves, id)),
      ...added.flatMap(({ id, file, ...fields }) => [
        shelves.files.put(file, id),
        shelves.summaries.put(summaryRecord(fields), id),
      ]),
    ]);
    return added.map(({ id }) => id);
  });
  askToPersist();
  return ids;
}

/** The player will not delete older replays to make room. */
export class LibraryFull extends Error {}

/** By replay. Two tabs that played one match share its place in the library. */
const seatsOfTab = new Map<string, number | undefined>();

/** For a match just played. Resolves to its id, and rejects if the browser refuses or the player makes no room. */
export async function saveReplay(replay: Replay, source?: Blob, ownSeat?: number): Promise<string> {
  const packed = { ...(await packReplay(replay, Date.now(), source)), ownSeat };
  const room = await askForRoom([packed]);
  if ('problem' in room) throw new LibraryFull('The library is full');
  const [id = packed.id] = await addReplays([packed], room.value);
  seatsOfTab.set(id, ownSeat);
  return id;
}

/** Undefined if this browser did not play the match, or its library cannot be read. */
export async function ownSeatIn(id: string): Promise<number | undefined> {
  const record: unknown = await withShelves(({ summaries }) => summaries.get(id)).catch(() => null);
  const opened = openSummary(record);
  return seatsOfTab.get(id) ?? ('value' in opened ? opened.value.ownSeat : undefined);
}

export const listReplays = (): Promise<Library> => withShelves(libraryOn);

export const deleteReplay = (id: string): Promise<void> => withShelves((shelves) => remove(shelves, id));

const asFile = (content: BlobPart, id: string): File =>
  new File([content], `redoubt-replay-${id}.json.gz`, { type: 'application/gzip' });

/** The file as it was saved, whether or not this build can read it. */
export async function savedFile(id: string): Promise<File | null> {
  const bytes = await withShelves(({ files }) => fileOn(files, id));
  return bytes && asFile(bytes, id);
}

/** The saved file, with the library's date if the replay has none of its own. */
export async function exportedFile(id: string): Promise<File | null> {
  const file = await savedFile(id);
  const read = file && (await readFile(REPLAY_FILE, file));
  const summary = openSummary(await withShelves(({ summaries }) => summaries.get(id)));
  if (!read || 'problem' in read || read.value.endedAt !== undefined || 'cause' in summary) return file;
  return asFile(await fileOf(REPLAY_FILE, { ...read.value, endedAt: summary.value.endedAt }), id);
}

export async function loadReplay(id: string): Promise<Reading<Replay>> {
  try {
    const file = await savedFile(id);
    return file ? await readFile(REPLAY_FILE, file) : { problem: text('ui.replays.missing') };
  } catch (error) {
    return { problem: libraryFailure(error) };
  }
}
