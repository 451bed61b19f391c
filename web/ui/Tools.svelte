<!-- The bottom left corner of every screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import HowToPlay from '#web/dialogs/HowToPlay.svelte';
  import Settings from '#web/dialogs/Settings.svelte';
  import { t } from '#web/text/wording.ts';
  import Button from './Button.svelte';
  import Icon from './Icon.svelte';

  const { children }: { children: Snippet } = $props();
  let open = $state<'settings' | 'help' | null>(null);
</script>

<div class="tools">
  {@render children()}
  <Button size="square" aria-label={t('ui.settings.title')} onclick={() => (open = 'settings')}>
    <Icon name="settings" />
  </Button>
  <Button size="square" aria-label={t('ui.help.title')} onclick={() => (open = 'help')}>?</Button>
</div>
{#if open === 'settings'}
  <Settings onclose={() => (open = null)} />
{:else if open === 'help'}
  <HowToPlay onclose={() => (open = null)} />
{/if}

<style>
  div {
    position: absolute;
    bottom: var(--edge);
    left: var(--edge);
    display: flex;
    gap: calc(var(--edge) / 2);
  }
</style>
