<!-- A headed passage of rules text. With no sentences it shows nothing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Text } from '#sim/text.ts';
  import Passage from '#web/features/learn/keywords/Passage.svelte';

  interface Props {
    heading: string;
    texts: readonly Text[];
    /** Not in force at present. */
    faded?: boolean;
    children?: Snippet;
  }

  const { heading, texts, faded = false, children }: Props = $props();
</script>

{#if texts.length > 0}
  <section class={{ faded }}>
    <h3 class="subheading">{heading}</h3>
    {@render children?.()}
    {#each texts as text (text)}<p><Passage {text} /></p>{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.2rem;
    font-size: var(--text-s);
  }
  .faded,
  .faded h3 {
    color: var(--text-soft);
  }
</style>
