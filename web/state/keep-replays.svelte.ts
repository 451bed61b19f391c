import type { Session } from './session.svelte.ts';

/** Fetches each match's replay as it ends, and again after a drop until it has come. For an effect. */
export function keepReplays(session: Session): void {
  const isWanted = $derived(
    session.link === 'online' &&
      session.room?.origin !== undefined &&
      !session.replayId &&
      !session.spectating,
  );
  $effect(() => {
    if (isWanted) fetchAndKeep(session).catch(console.error);
  });
}

async function fetchAndKeep(session: Session): Promise<void> {
  // Asked for first, since the next match would close the archive.
  const file = await session.fetchReplay();
  if (file) await (await import('#web/workshop/replays/keeper.ts')).keepReplay(session, file);
}
