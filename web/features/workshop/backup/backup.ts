// Everything that a player has saved, out to one file and back.
import { inEnvelope, openEnvelope, type FormatProblem } from '#protocol/format.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { text, type Text } from '#sim/text.ts';
import { withImported } from '#web/features/statistics/history.ts';
import { STATISTICS_FILE, type MatchRecord } from '#web/features/statistics/record.ts';
import { withHistory } from '#web/features/statistics/store.ts';
import { fileOf, readFile, refusalOf, type Reading } from '#protocol/files.ts';
import * as library from '../replays/store.ts';
import { fromBase64, toBase64 } from './base64.ts';
import { BACKUP_FILE, type BackupFile } from './file.ts';
import { RECORDS, type IncomingRecord } from './records.ts';

/** A backup that has been read and checked whole. */
export interface Backup {
  records: IncomingRecord[];
  matches: MatchRecord[];
  replays: library.PackedReplay[];
  /** Replays that were damaged or too new where the backup was made. The file still holds them. */
  leftOut: number;
}

async function exportedReplays(): Promise<BackupFile['replays']> {
  const { replays, unreadable } = await library.listReplays();
  const exported: BackupFile['replays'] = [];
  for (const entry of [...unreadable, ...replays.reverse()]) {
    const bytes = await (await library.savedFile(entry.id))?.arrayBuffer();
    const endedAt = 'endedAt' in entry ? entry.endedAt : undefined;
    if (bytes) exported.push({ endedAt, file: toBase64(bytes) });
  }
  return exported;
}

/** Fails, sooner than leave out something that it cannot read. */
export async function exportBackup(): Promise<Reading<File>> {
  const parts: BackupFile['parts'] = {};
  for (const { name, exported } of RECORDS) {
    const part = exported();
    if ('problem' in part) return part;
    if (part.value) parts[name] = part.value;
  }
  const { matches, problem } = await withHistory();
  if (problem) return { problem };
  parts[STATISTICS_FILE.name] = inEnvelope(STATISTICS_FILE, { matches });
  try {
    return { value: await fileOf(BACKUP_FILE, { parts, replays: await exportedReplays() }) };
  } catch (error) {
    return { problem: library.libraryFailure(error) };
  }
}

function refusedPart(name: string, problem: FormatProblem): { problem: Text } {
  const placed =
    'path' in problem ? { ...problem, path: ['value', 'parts', name, ...problem.path] } : problem;
  return { problem: refusalOf(placed) };
}

async function packed({
  file,
  endedAt,
}: BackupFile['replays'][number]): Promise<library.PackedReplay | null> {
  const blob = fromBase64(file);
  if (!blob) return null;
  const read = await readFile(REPLAY_FILE, blob);
  return 'value' in read ? library.packReplay(read.value, endedAt ?? Date.now(), blob) : null;
}

/** Changes nothing. `onReplay` hears of each replay before it is checked, and returns false to stop. */
export async function readBackup(
  file: Blob,
  onReplay: (number: number, total: number) => boolean,
): Promise<Reading<Backup>> {
  const read = await readFile(BACKUP_FILE, file);
  if ('problem' in read) return read;
  const backup: Backup = { records: [], matches: [], replays: [], leftOut: 0 };
  const { parts, replays } = read.value;
  for (const [name, envelope] of Object.entries(parts)) {
    if (name === STATISTICS_FILE.name) {
      const opened = openEnvelope(STATISTICS_FILE, envelope);
      if ('cause' in opened) return refusedPart(name, opened);
      backup.matches = opened.value.matches;
    } else {
      const record = RECORDS.find((each) => each.name === name);
      const opened = record?.open(envelope) ?? { cause: 'damaged', path: [] };
      if ('cause' in opened) return refusedPart(name, opened);
      backup.records.push(opened.value);
    }
  }
  for (const [index, entry] of replays.entries()) {
    if (!onReplay(index + 1, replays.length)) return { problem: text('ui.backup.stopped') };
    const replay = await packed(entry);
    if (replay) backup.replays.push(replay);
    else backup.leftOut++;
  }
  return { value: backup };
}

export const conflictsOf = ({ records }: Backup): Text[] => records.flatMap((record) => record.conflicts());

type Undo = () => unknown;

/** Notes the way back from each step that succeeds, and stops at the first that fails. */
async function write(
  backup: Backup,
  replace: boolean,
  deleted: string[],
  undos: Undo[],
): Promise<Text | null> {
  let before = new Map<string, MatchRecord>();
  const { matches, problem } = await withHistory((saved) => {
    before = new Map(saved.map((match) => [match.id, match]));
    return withImported(saved, backup.matches);
  });
  if (!matches) return problem;
  const imported = new Set(backup.matches.map(({ id }) => id));
  undos.push(() =>
    withHistory((saved) =>
      saved.flatMap((match) => before.get(match.id) ?? (imported.has(match.id) ? [] : match)),
    ),
  );
  for (const record of backup.records) {
    const written = record.write(replace);
    if ('problem' in written) return written.problem;
    undos.push(written.undo);
  }
  // Last, since a deleted replay could not be brought back.
  return library.addReplays(backup.replays, deleted).then(() => null, library.libraryFailure);
}

/** Merges all of it or none. `replace` gives each conflict to the backup. Gives the failure, or null. */
export async function restoreBackup(backup: Backup, replace: boolean): Promise<Text | null> {
  const obstacle = backup.records.map((record) => record.obstacle(replace)).find((each) => each);
  if (obstacle) return obstacle;
  const room = await library
    .askForRoom(backup.replays)
    .catch((error: unknown) => ({ problem: library.libraryFailure(error) }));
  if ('problem' in room) return room.problem;
  const undos: Undo[] = [];
  const failure = await write(backup, replace, room.value, undos);
  if (failure) for (const undo of undos.reverse()) await undo();
  return failure;
}
