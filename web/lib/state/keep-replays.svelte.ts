// Gets each match's replay from the room and into this browser. One that will not go in is put to the player.
import { text } from '#sim/text.ts';
import type * as Keeper from '#web/features/workshop/replays/keeper.ts';
import type { EndedMatch } from './results.svelte.ts';
import type { Session } from './session.svelte.ts';
import { toasts } from './toasts.svelte.ts';

const WAITS_BEFORE_RETRY_MS = [1_000, 3_000];

export interface FailedReplay {
  match: EndedMatch;
  retry(): void;
}

/** They outlive their session, since a room that was abandoned cannot be asked again. */
export const unsavedReplays = $state<{ underWay: number; failed: FailedReplay[] }>({
  underWay: 0,
  failed: [],
});

/** Load it while the player is in the room: a deploy during the match takes this chunk's file away. */
export const loadKeeper = (): Promise<typeof Keeper> => import('#web/features/workshop/replays/keeper.ts');

export const replayBytes = (file: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));

/** For an effect. */
export function keepReplays(session: Session): void {
  $effect(() => {
    for (const match of session.results.all) {
      if (match.isTakenUp || !(match.file || canAskFor(session, match))) continue;
      match.isTakenUp = true;
      queueMicrotask(() => void keep(session, match));
    }
  });
}

function canAskFor({ link, room, results, playerId }: Session, match: EndedMatch): boolean {
  const played = match.result.players.some((player) => player.playerId === playerId);
  // A daily room gives no replay until its day is over.
  if (room?.daily?.replayAt) return false;
  return played && link === 'online' && room?.origin !== undefined && results.last === match;
}

async function keep(session: Session, match: EndedMatch): Promise<void> {
  unsavedReplays.underWay++;
  let outcome = await tryToKeep(session, match);
  for (const ms of WAITS_BEFORE_RETRY_MS) {
    if (outcome !== 'failed') break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    outcome = await tryToKeep(session, match);
  }
  unsavedReplays.underWay--;
  if (outcome !== 'settled') unsavedReplays.failed.push({ match, retry: () => void keep(session, match) });
}

/** `declined`: the library is full, and the player keeps what is in it. */
async function tryToKeep(session: Session, match: EndedMatch): Promise<'settled' | 'failed' | 'declined'> {
  if (!match.file && !canAskFor(session, match)) {
    // The effect takes it up again when the room is back.
    match.isTakenUp = false;
    return 'settled';
  }
  if (!match.file && (await session.request({ t: 'room.replay' })) === 'BAD_TARGET') {
    toasts.show('warn', text('ui.replayKept.none'));
    return 'settled';
  }
  if (!match.file) return 'failed';
  const own = match.result.players.find(({ playerId }) => playerId === session.playerId);
  try {
    match.replayId = await (await loadKeeper()).keepReplay(replayBytes(match.file), own?.seat);
    return match.replayId ? 'settled' : 'declined';
  } catch {
    return 'failed';
  }
}
