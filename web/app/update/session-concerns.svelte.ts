import type { Session } from '#web/lib/state/session.svelte.ts';
import { updates } from './updates.svelte.ts';

/** Nothing that counts is timed while a round is settled. */
function isClockRunning({ link, publicView: match }: Session): boolean {
  return (
    link === 'online' && match !== null && !match.paused && match.deadline > 0 && match.phase !== 'SETTLE'
  );
}

/** Tells `updates` what a reload would cost this session. For an effect. */
export function heedSession(session: Session): void {
  const isEntering = (): boolean => !session.seat && !session.ending && !session.refusal;
  $effect(() => updates.heed('work', () => isEntering() || session.pending.length > 0));
  $effect(() => updates.heed('interruption', () => !!session.result || isClockRunning(session)));
  $effect(() => updates.heed('stuck', () => session.outdated && session.room?.inMatch !== false));
  $effect(() => void (session.outdated && updates.check()));
}
