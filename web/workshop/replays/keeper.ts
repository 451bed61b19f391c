import { readFile } from '#web/storage/files.ts';
import { REPLAY_FILE } from './file.ts';
import { saveReplay } from './store.ts';

/** Resolves to the replay's id. It rejects if this build cannot read the file, or the browser will not store it. */
export async function keepReplay(file: Uint8Array<ArrayBuffer>): Promise<string> {
  const read = await readFile(REPLAY_FILE, new Blob([file]));
  if ('problem' in read) throw new Error(read.problem.key);
  return saveReplay(read.value);
}
