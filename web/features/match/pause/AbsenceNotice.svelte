<!-- Why a team's match stands still, and how or when it goes on; otherwise a word to a player who has come back. -->
<script lang="ts">
  import { secondsLeft } from '#web/lib/state/seconds-left.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { phone } from '#web/lib/ui/media.ts';
  import StatusLine from '../hud/StatusLine.svelte';
  import { playerIn } from '../shown.ts';

  const WELCOME_MS = 12_000;
  /** It has no height for a button here, and the pause button does the same. */
  const { session, overBoard = false }: { session: Session; overBoard?: boolean } = $props();
  const { publicView: match, playerId } = $derived(session);
  const pause = $derived(session.room?.mode === 'coop' ? match?.pause : undefined);
  const nameOf = (id: string): string => (match && playerIn(match, id)?.name) ?? t('ui.seats.someone');
  const goOn = (): void => void session.ask({ t: 'g.pause', on: false });
  const countdown = $derived(session.room?.countdown);
  // svelte-ignore state_referenced_locally
  const { clock } = session;
  const secondsCounted = secondsLeft(clock, () => countdown?.at);
  const secondsHeld = secondsLeft(clock, () => pause?.anyoneAt);
  /** Seconds for which only the player who paused may go on. */
  const held = $derived(secondsHeld() ?? 0);

  $effect(() => {
    if (!session.wasAbsent || pause) return;
    const timer = setTimeout(() => (session.wasAbsent = false), WELCOME_MS);
    return () => clearTimeout(timer);
  });

  const countdownWords = $derived(
    countdown ? t(`ui.public.countdown.${countdown.kind}`, { seconds: secondsCounted() ?? 0 }) : '',
  );
  const words = $derived.by(() => {
    if (!pause?.by) {
      const names = pause?.waitingFor.map(nameOf) ?? [];
      return names.length > 0 ? t('ui.pause.waiting', { names }) : t('ui.pause.empty');
    }
    const who = t(pause.by === playerId ? 'ui.pause.byYou' : 'ui.pause.by', { name: nameOf(pause.by) });
    return t('language.sentences', {
      first: who,
      rest: countdown ? countdownWords : t(held > 0 ? 'ui.pause.held' : 'ui.pause.open', { seconds: held }),
    });
  });
  /** Only a spectator can be here to see it. */
  const allOffline = $derived(
    session.spectating && session.room?.seats.every((seat) => !seat || seat.isBot || !seat.connected),
  );
  const mayGoOn = $derived(!session.spectating && (pause?.by === playerId || held === 0));
</script>

{#if allOffline}
  <div class={{ overBoard }} data-pause><StatusLine icon="offline" words={t('ui.pause.allOffline')} /></div>
{:else if pause}
  <div class={{ overBoard }} data-pause>
    <StatusLine
      icon={pause.by ? 'pause' : 'wait'}
      {words}
      quiet={held > 0}
      action={mayGoOn && !phone.current ? { label: t('ui.pause.goOn'), onclick: goOn } : undefined}
    />
    {#if pause.by && held > 0}<p class="unseen" role="status">
        {t('ui.pause.by', { name: nameOf(pause.by) })}
      </p>{/if}
  </div>
{:else if countdown}
  <div class={{ overBoard }} role="timer"><StatusLine icon="wait" words={countdownWords} quiet /></div>
{:else if session.wasAbsent}
  <div class={{ overBoard }}>
    <StatusLine icon="bot" words={t('ui.away.back')} />
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0.7rem;
    z-index: 1;
    max-width: calc(100% - 28rem);
  }
  .overBoard {
    top: calc(2rem + max(var(--touch), 2.6rem));
  }
  @media (--phone) {
    div {
      top: auto;
      bottom: 0;
      max-width: calc(100% - 110px);
      pointer-events: none;
    }
    div > :global(.pill) {
      min-height: 24px;
    }
    .overBoard {
      top: 48px;
      bottom: auto;
    }
  }
</style>
