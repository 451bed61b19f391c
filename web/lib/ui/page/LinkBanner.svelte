<script lang="ts">
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '../Button.svelte';
  import Icon from '../Icon.svelte';

  const { session }: { session: Session } = $props();
  const { spectating, room } = $derived(session);
  const promise = $derived(
    spectating || !room ? 'reconnecting' : room.inMatch ? 'dropped' : 'droppedInLobby',
  );
</script>

{#if session.link === 'dropped' && !session.ending}
  <div class="panel row" role="alert">
    <Icon name="offline" />
    <p>{t(`ui.link.${session.outage ?? (!session.seat ? 'unreachable' : promise)}`, promises())}</p>
    <Button onclick={() => session.retry()}>{t('ui.common.retry')}</Button>
  </div>
{:else if session.isHalted && session.budgetLimit && !session.ending}
  <div class="panel row" role="alert">
    <Icon name="offline" />
    <p>{t(`ui.error.${session.budgetLimit}`)}</p>
    <Button onclick={() => location.reload()}>{t('ui.common.retry')}</Button>
  </div>
{:else if session.outdated && !session.ending}
  <div class="panel calm row" role="status">
    <Icon name="refresh" />
    <p>{t('ui.link.outdated')}</p>
    <Button onclick={() => location.reload()}>{t('ui.common.reload')}</Button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: calc(var(--edge) * 0.6) 0 auto;
    gap: 0.8rem;
    width: fit-content;
    max-width: calc(100% - 16px);
    margin: auto;
    padding: 0.4rem 0.5rem 0.5rem 1rem;
    font-size: var(--text-l);
  }
  div:not(.calm) {
    background: var(--button-danger-fill);
  }
  div > :global(.icon) {
    font-size: 1.8rem;
  }
</style>
