// A clip must not cost its viewer a prep, and gives way to a battle.
import type { PlayState } from '#web/features/match/play-state.svelte.ts';
import { secondsUntil } from '#web/lib/net/server-clock.ts';

export const LAST_SECONDS = 15;

/** By the match's clock, or by a public room's wait for a player. Null if there is no limit. */
export function prepSeconds({ secondsLeft, session, serverNow }: PlayState): number | null {
  const countdown = session.room?.countdown;
  return secondsLeft ?? (countdown?.kind === 'turn' ? secondsUntil(countdown.at, serverNow) : null);
}

/** Why no clip may play now. `play` is null on the result screen. */
export function clipRefusal(play: PlayState | null): 'notInPrep' | 'late' | null {
  if (!play) return null;
  const { match, own, away } = play;
  if (match.phase !== 'PREP') return 'notInPrep';
  const isAwaited = own?.alive && !own.ready && !away && !match.paused;
  return isAwaited && (prepSeconds(play) ?? Infinity) <= LAST_SECONDS ? 'late' : null;
}
