<!-- What a match's depth does to it. -->
<script lang="ts">
  import type { Handicap } from '#sim/ruleset/index.ts';
  import { handicapName, handicapText } from './house-words.ts';

  const { handicaps }: { handicaps: readonly Handicap[] } = $props();
</script>

{#if handicaps.length > 0}
  <ul data-handicaps>
    {#each handicaps as handicap (handicap.id)}
      <li><b>{handicapName(handicap)}</b> {handicapText(handicap)}</li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.15rem 0.9rem;
    margin-block: min(0.6rem, 1vh);
    font-size: var(--text-s);
  }
  b {
    color: var(--lamp);
    font: inherit;
  }
</style>
