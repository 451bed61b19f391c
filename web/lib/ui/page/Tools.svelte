<!-- The bottom left corner of every screen. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tools } from '#web/lib/state/tools.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '../Button.svelte';
  import IconButton from '../IconButton.svelte';

  /** The Codex has a button only where the screen is `roomy`. How-to-play leads there too. */
  const { roomy, children }: { roomy: boolean; children: Snippet } = $props();
</script>

<div class="tools">
  {@render children()}
  <IconButton
    icon="settings"
    captioned
    label={t('ui.settings.title')}
    onclick={() => (tools.open = 'settings')}
  />
  <Button size="square" aria-label={t('ui.help.title')} data-help onclick={() => (tools.open = 'help')}>
    ?
  </Button>
  {#if roomy}
    <IconButton icon="codex" label={t('ui.common.codex')} onclick={() => (tools.open = 'codex')} />
  {/if}
</div>

<style>
  div {
    position: absolute;
    bottom: var(--edge);
    left: var(--edge);
    display: flex;
    gap: calc(var(--edge) / 2);
  }
  /* A phone has room for two buttons. Settings leads to what gives way. */
  @media (--phone) {
    div > :global([data-talk] ~ [data-help]) {
      display: none;
    }
  }
</style>
