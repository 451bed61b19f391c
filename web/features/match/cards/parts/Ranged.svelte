<!-- A passage of a card, with a range grid beside it if it has a range. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Range } from '#sim/grid.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { range, children }: { range?: Range | null; children: Snippet } = $props();
  const xs = $derived([0, ...(range ?? []).map(([, dc]) => dc)]);
  const ys = $derived([0, ...(range ?? []).map(([dr]) => -dr)]);
  const left = $derived(Math.min(...xs));
  const top = $derived(Math.min(...ys));
  const width = $derived(Math.max(...xs) - left + 1);
  const height = $derived(Math.max(...ys) - top + 1);
</script>

<div class="row loose">
  {@render children()}
  {#if range}
    <svg
      viewBox="{left} {top} {width} {height}"
      style:width="{Math.min(width * 0.8, 6)}rem"
      role="img"
      aria-label={t('ui.card.range', { count: range.length })}
    >
      {#each range as [dr, dc], index (index)}
        <rect x={dc + 0.1} y={0.1 - dr} width="0.8" height="0.8" rx="0.1" />
      {/each}
      <path d="M.2 .15L.9 .5L.2 .85Z" />
    </svg>
  {/if}
</div>

<style>
  div {
    justify-content: space-between;
  }
  svg {
    flex: none;
  }
  rect {
    fill: #ff8a2b50;
    stroke: var(--range);
    stroke-width: 0.09;
  }
  path {
    fill: var(--paper);
  }
</style>
