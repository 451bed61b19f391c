import { text } from '#sim/text.ts';
import type { Session } from '#web/state/session.svelte.ts';
import { toasts } from '#web/state/toasts.svelte.ts';
import { readFile } from '#web/storage/files.ts';
import { REPLAY_FILE } from './file.ts';
import { saveReplay } from './store.ts';

/** `file` is the room's `m.replay`, in base64. */
export async function keepReplay(session: Session, file: string): Promise<void> {
  const read = await readFile(
    REPLAY_FILE,
    new Blob([Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0))]),
  );
  if ('problem' in read) return toasts.show('warn', read.problem);
  try {
    const id = await saveReplay(read.value);
    if (!session.room?.inMatch) session.replayId = id;
  } catch {
    toasts.show('warn', text('ui.storage.blocked', { what: text('ui.storage.replay') }));
  }
}
