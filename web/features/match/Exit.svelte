<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { playerIn } from './shown.ts';

  const { session, children }: { session: Session; children?: Snippet } = $props();
  const viewer = $derived(session.publicView && playerIn(session.publicView, session.playerId));
  const withFriends = $derived(
    session.publicView?.players.some((other) => other !== viewer && !other.isBot && other.status !== 'left'),
  );
  let asking = $state<'exit' | 'abandon' | null>(null);
  const stay = (): void => void (asking = null);

  function leave(): void {
    stay();
    void session.leave();
  }

  function toggleAway(): void {
    stay();
    void session.act({ t: 'g.autoplay', on: !viewer?.autoplay });
  }
</script>

<Corner
  label={t('ui.exit.label')}
  onexit={() => (asking = 'exit')}
  latencyMs={session.latencyMs}
  {children}
/>
{#if asking === 'exit' && viewer?.alive}
  <Dialog title={t('ui.exit.title')} onclose={stay}>
    <p>{t('ui.exit.stepAwayHint')}</p>
    <p>{t(withFriends ? 'ui.exit.seatWaits' : 'ui.exit.matchWaits', promises())}</p>
    {#snippet actions()}
      <Button onclick={stay}>{t('ui.exit.stay')}</Button>
      <Button look="frost" onclick={toggleAway}>
        {t(viewer.autoplay ? 'ui.away.takeOver' : 'ui.exit.stepAway')}
      </Button>
      <Button look="danger" onclick={() => (asking = 'abandon')}>{t('ui.exit.abandon')}</Button>
    {/snippet}
  </Dialog>
{:else if asking}
  {const stake = $derived(!viewer?.alive ? 'nothing' : withFriends ? 'seat' : 'match')}
  <Dialog title={t(viewer?.alive ? 'ui.exit.sure' : 'ui.exit.stopWatching')} onclose={stay}>
    <p>{t(`ui.exit.stake.${stake}`)}</p>
    {#snippet actions()}
      <Button onclick={stay}>{t('ui.exit.stay')}</Button>
      <Button look="danger" onclick={leave}>{t(viewer?.alive ? 'ui.exit.forGood' : 'ui.room.leave')}</Button>
    {/snippet}
  </Dialog>
{/if}
