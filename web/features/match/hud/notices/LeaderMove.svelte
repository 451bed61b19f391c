<!-- The leader's latest move, on a line that keeps its place while it is empty. -->
<script lang="ts">
  import { SvelteMap } from 'svelte/reactivity';
  import type { Readout } from '#web/lib/battle/source.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { shownMove } from './shown-move.ts';

  const { readout }: { readout: Readout } = $props();
  const shown = $derived(shownMove(readout));
  /** A screen reader hears what a move does the first time, and after that its name alone. */
  const firstAt = new SvelteMap<string, number>();

  $effect(() => {
    if (shown && !firstAt.has(shown.move)) firstAt.set(shown.move, shown.at);
  });
</script>

<div role="status">
  {#if shown}
    {const { move, at } = $derived(shown)}
    {#key `${move} ${at}`}
      <p data-move={move}>
        <b>{t(keyFromData(`ui.leaderMove.${move}.name`))}</b>
        <span aria-hidden={(firstAt.get(move) ?? at) !== at}>
          {t(keyFromData(`ui.leaderMove.${move}.line`))}
        </span>
      </p>
    {/key}
  {/if}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    justify-content: center;
    max-width: 100%;
    height: 2.4rem;
    pointer-events: none;
  }
  p {
    padding: 0.3rem 1.1rem 0.4rem;
    border: var(--panel-border);
    border-radius: var(--radius-l);
    background: #3c1634;
    box-shadow: 0 0 0.9rem #d63a55;
    font-size: var(--text-l);
    line-height: 1.1;
    text-align: center;
    animation: strike var(--time-panel) var(--ease-out);
  }
  b {
    margin-inline-end: 0.35em;
    color: var(--lamp);
    font: 700 1.2em / 1 var(--font-display);
  }
  @keyframes strike {
    from {
      opacity: 0;
      scale: 1.15;
    }
  }
  @media (--phone) {
    div {
      height: 23px;
    }
    p {
      padding: 1px 8px 2px;
      font-size: var(--text-s);
    }
  }
</style>
