<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatsButton from './seats/SeatsButton.svelte';
  import SeatsPrompt from './seats/SeatsPrompt.svelte';
  import { playerIn } from './shown.ts';

  const { session, children }: { session: Session; children?: Snippet } = $props();
  const viewer = $derived(session.publicView && playerIn(session.publicView, session.playerId));
  const withFriends = $derived(
    session.publicView?.players.some((other) => other !== viewer && !other.isBot && other.status !== 'left'),
  );
  let asking = $state<'exit' | 'abandon' | 'seats' | null>(null);
  const stay = (): void => void (asking = null);

  function leave(toAi: boolean): void {
    stay();
    void session.leave({ toAi });
  }

  function toggleAway(): void {
    stay();
    void session.act({ t: 'g.autoplay', on: !viewer?.autoplay });
  }
</script>

<Corner label={t('ui.exit.label')} onexit={() => (asking = 'exit')} latencyMs={session.latencyMs}>
  {@render children?.()}
  <SeatsButton {session} onclick={() => (asking = 'seats')} />
</Corner>
<SeatsPrompt {session} open={asking === 'seats'} onclose={stay} />
{#snippet seats()}
  {#if session.isHost && withFriends}
    <Button onclick={() => (asking = 'seats')}><Icon name="team" />{t('ui.seats.title')}</Button>
  {/if}
{/snippet}
{#if asking === 'exit' && viewer?.alive}
  <Dialog title={t('ui.exit.title')} onclose={stay}>
    <p>{t(viewer.bandId ? 'ui.exit.stepAwayHint' : 'ui.strategies.stepAwayHint')}</p>
    <p>{t(withFriends ? 'ui.exit.seatWaits' : 'ui.exit.matchWaits', promises())}</p>
    {@render seats()}
    {#snippet actions()}
      <Button onclick={stay}>{t('ui.exit.stay')}</Button>
      <Button look="frost" onclick={toggleAway}>
        {t(viewer.autoplay ? 'ui.away.takeOver' : 'ui.exit.stepAway')}
      </Button>
      <Button look="danger" onclick={() => (asking = 'abandon')}>
        {t(withFriends ? 'ui.seats.leave.label' : 'ui.exit.abandon')}
      </Button>
    {/snippet}
  </Dialog>
{:else if asking === 'abandon' && viewer?.alive && withFriends}
  <Dialog title={t('ui.seats.leave.title')} onclose={stay}>
    <p>{t('ui.seats.leave.stake')}</p>
    <Button look="primary" onclick={() => leave(true)}><Icon name="bot" />{t('ui.seats.leave.toAi')}</Button>
    {#snippet actions()}
      <Button onclick={stay}>{t('ui.exit.stay')}</Button>
      <Button look="danger" onclick={() => leave(false)}>{t('ui.exit.forGood')}</Button>
    {/snippet}
  </Dialog>
{:else if asking && asking !== 'seats'}
  <Dialog title={t(viewer?.alive ? 'ui.exit.sure' : 'ui.exit.stopWatching')} onclose={stay}>
    <p>{t(viewer?.alive ? 'ui.exit.stake.match' : 'ui.exit.stake.nothing')}</p>
    {@render seats()}
    {#snippet actions()}
      <Button onclick={stay}>{t('ui.exit.stay')}</Button>
      <Button look="danger" onclick={() => leave(false)}>
        {t(viewer?.alive ? 'ui.exit.forGood' : 'ui.room.leave')}
      </Button>
    {/snippet}
  </Dialog>
{/if}
