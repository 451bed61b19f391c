<script lang="ts">
  import { content } from '#data/index.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import { wordName } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { id }: { id: string | null } = $props();
</script>

<span class="row">
  <!-- A file from a later version may name a strategy that this one lacks. -->
  {#if id && content.strategies.has(id)}<Icon path={iconPath('strategy', id)} />{wordName(
      'strategy',
      id,
    )}{:else}{id ?? '–'}{/if}
</span>

<style>
  span {
    min-height: 1.8rem;
  }
  span :global(.icon) {
    flex: none;
    color: var(--lamp);
    font-size: 1.4rem;
  }
</style>
