import { readFile } from '#protocol/files.ts';
import { REPLAY_FILE } from '#protocol/replay.ts';
import { LibraryFull, saveReplay } from './store.ts';

/**
 * Resolves to the replay's id, or to null if the player will not make room for it. It rejects if this build
 * cannot read the file, or the browser will not store it.
 */
export async function keepReplay(file: Uint8Array<ArrayBuffer>, ownSeat?: number): Promise<string | null> {
  const source = new Blob([file]);
  const read = await readFile(REPLAY_FILE, source);
  if ('problem' in read) throw new Error(read.problem.key);
  return saveReplay(read.value, source, ownSeat).catch((error: unknown) => {
    if (error instanceof LibraryFull) return null;
    throw error;
  });
}
