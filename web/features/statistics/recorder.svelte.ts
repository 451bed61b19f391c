import type { Session } from '#web/lib/state/session.svelte.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { merged } from './history.ts';
import type { MatchRecord } from './record.ts';
import { earlyExitId, recordOfEarlyExit, recordOfResult, type LastSeen, type Witness } from './recording.ts';
import { withHistory } from './store.ts';

async function keep(record: MatchRecord | null, { token }: Witness): Promise<void> {
  if (!record) return;
  const { problem } = await withHistory((saved) =>
    merged(
      saved.filter(({ id }) => id !== earlyExitId(token)),
      [record],
    ),
  );
  if (problem) toasts.show('warn', problem);
}

/** Adds the session's matches to the statistics as each ends for this player, for the life of the calling component. */
export function recordMatches(session: Session): void {
  const witness = (): Witness => ({
    playerId: session.playerId,
    token: session.seat?.token ?? '',
    now: Date.now(),
  });
  let living: LastSeen | null = null;

  $effect(() => {
    const { publicView: match, privateView: own, result, playerId } = session;
    const player = match?.players.find((each) => each.playerId === playerId);
    // A player whom the host has unseated did not give the match up, and it does not count for them.
    if (result || session.spectating || !session.room?.inMatch) {
      living = null;
    } else if (match && own && player?.alive) {
      living = { match, own, startedAt: living?.startedAt ?? Date.now(), daily: session.room.daily?.date };
    } else if (living && player?.status === 'dead') {
      void keep(recordOfEarlyExit('defeat', living, witness()), witness());
      living = null;
    }
  });

  $effect(() => {
    if (session.result) void keep(recordOfResult(session.result, witness()), witness());
  });

  // A teardown sees the state from before the change that caused it, so the session is read just after.
  $effect(
    () => () =>
      queueMicrotask(() => {
        if (living && session.ending === 'left')
          void keep(recordOfEarlyExit('abandoned', living, witness()), witness());
      }),
  );
}
