<!-- The bottom left corner of every screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import LazyCodex from '#web/codex/LazyCodex.svelte';
  import HowToPlay from '#web/dialogs/HowToPlay.svelte';
  import Settings from '#web/dialogs/Settings.svelte';
  import { t } from '#web/text/translator.ts';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';

  const { children }: { children: Snippet } = $props();
  let open = $state<'settings' | 'help' | 'codex' | null>(null);
</script>

<div class="tools">
  {@render children()}
  <Button size="square" aria-label={t('ui.settings.title')} onclick={() => (open = 'settings')}>
    <Icon name="settings" />
  </Button>
  <Button size="square" aria-label={t('ui.help.title')} onclick={() => (open = 'help')}>?</Button>
  <span class="codex">
    <Button size="square" aria-label={t('ui.common.codex')} onclick={() => (open = 'codex')}>
      <Icon name="codex" />
    </Button>
  </span>
</div>
{#if open === 'settings'}
  <Settings onclose={() => (open = null)} />
{:else if open === 'help'}
  <HowToPlay onclose={() => (open = null)} oncodex={() => (open = 'codex')} />
{:else if open === 'codex'}
  <LazyCodex onclose={() => (open = null)} />
{/if}

<style>
  div {
    position: absolute;
    bottom: var(--edge);
    left: var(--edge);
    display: flex;
    gap: calc(var(--edge) / 2);
  }
  /* Past the title a phone has no room for it, and how-to-play leads there. */
  @media (height < 560px), (width < 900px) {
    :global([data-screen]:not([data-screen='title'])) .codex {
      display: none;
    }
  }
</style>
