<!-- Rules text whose keywords explain themselves. -->
<script lang="ts">
  import type { Text } from '#sim/text.ts';
  import Keyword from './Keyword.svelte';
  import { splitAtKeywords } from './split.ts';

  const { text, inButton = false }: { text: Text; inButton?: boolean } = $props();
</script>

{#each splitAtKeywords(text) as { words, keyword }, index (index)}
  {#if keyword}<Keyword {keyword} {words} {inButton} />{:else}{words}{/if}
{/each}
