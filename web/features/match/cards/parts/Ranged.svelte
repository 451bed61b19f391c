<!-- A passage of a card, with a range grid beside it if it has a range. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Range } from '#sim/grid.ts';
  import RangeGrid from './RangeGrid.svelte';

  const { range, children }: { range?: Range | null; children: Snippet } = $props();
</script>

<div>
  {@render children()}
  {#if range}<RangeGrid {range} />{/if}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }
</style>
