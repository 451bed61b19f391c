import { text, type Text } from '#sim/text.ts';
import { quoted } from '#protocol/files.ts';

const CAUSE_LENGTH = 120;
/** What `lookup` throws. It is the usual cause, and so has words in every language. */
const UNKNOWN_ID = /^Unknown content id "(.*)"$/;

/** Why a battle could not be run, for the player. */
export function failureOf(error: unknown): Text {
  const message = error instanceof Error ? error.message : String(error);
  const id = UNKNOWN_ID.exec(message)?.[1];
  if (id !== undefined) return text('ui.playback.lacks', { id: quoted(id) });
  return text('ui.playback.failed', { cause: quoted(message, CAUSE_LENGTH) });
}
