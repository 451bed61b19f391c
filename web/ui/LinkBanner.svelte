<script lang="ts">
  import type { Session } from '#web/state/session.svelte.ts';
  import { t } from '#web/text/translator.ts';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';

  const { session }: { session: Session } = $props();
</script>

{#if session.link === 'dropped' && !session.ending}
  <div class="panel" role="alert">
    <Icon name="offline" />
    <p>{t(session.seat ? 'ui.link.dropped' : 'ui.link.unreachable')}</p>
    <Button onclick={() => session.retry()}>{t('ui.common.retry')}</Button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: calc(var(--edge) * 0.6) 0 auto;
    display: flex;
    align-items: center;
    gap: 0.8rem;
    width: fit-content;
    max-width: calc(100% - 16px);
    margin: auto;
    padding: 0.4rem 0.5rem 0.5rem 1rem;
    background: var(--button-danger-fill);
    font-size: var(--text-l);
  }
  div > :global(.icon) {
    font-size: 1.8rem;
  }
</style>
