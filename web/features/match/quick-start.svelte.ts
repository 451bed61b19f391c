import { tick, untrack } from 'svelte';
import { content } from '#data/index.ts';
import type { ClientMessage } from '#protocol/index.ts';
import { nameOf, text } from '#sim/text.ts';
import { isQuickStarting, setQuickStarting } from '#web/lib/state/quick-start.svelte.ts';
import type { Session } from '#web/lib/state/session.svelte.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { gistOf } from './strategies/gist.ts';
import { suggestStrategies } from './strategies/suggestions.ts';

/** Null once the player has something to do. */
function nextRequest({ room, publicView: match, result }: Session): ClientMessage | null {
  if (result || room?.mode !== 'solo') return null;
  if (!match) return { t: 'room.start' };
  if (match.phase === 'INFO_CHECK') return { t: 'g.infoReady', setupRevision: match.setupRevision };
  const [first] = suggestStrategies([...content.strategies.values()], match, content);
  return match.phase === 'BAND_DRAFT' && first ? { t: 'g.band', bandId: first.id } : null;
}

/** Takes a quick start from the room to the first round, for the life of the calling component. */
export function driveQuickStart(session: Session): void {
  /** Undefined while there is nothing to answer. */
  const step = $derived.by(() => {
    if (!isQuickStarting() || session.link !== 'online') return undefined;
    return session.room?.inMatch ? session.publicView?.phase : 'room';
  });

  async function take(taken: typeof step): Promise<void> {
    // The saved loadout goes first, since only the room takes all of it.
    await tick();
    const request = nextRequest(session);
    if (!request) return setQuickStarting(false);
    const reply = await session.request(request);
    if (reply === 'OK' && request.t === 'g.band') {
      const strategy = nameOf('strategy', request.bandId);
      toasts.show('info', text('ui.strategies.given', { strategy, gist: gistOf(content, request.bandId) }));
    }
    // The usual screen takes over, and its button says what is wrong.
    if (reply !== 'OK' && step === taken) setQuickStarting(false);
  }

  $effect(() => {
    if (step) untrack(() => void take(step));
  });
}
