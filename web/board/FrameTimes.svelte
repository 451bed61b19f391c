<!-- The script time that a frame costs, by phase, averaged over a second. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '#web/lib/text/wording.ts';
  import { PHASES, stopwatch, type Lap } from './stopwatch.ts';

  const LAP_MS = 1000;
  let shown = $state.raw<{ lap: Lap; ms: number; endedAt: number } | null>(null);

  onMount(() => {
    let startedAt = performance.now();
    stopwatch.lap();
    const timer = setInterval(() => {
      const now = performance.now();
      shown = { lap: stopwatch.lap(), ms: now - startedAt, endedAt: now };
      startedAt = now;
    }, LAP_MS);
    return () => clearInterval(timer);
  });
</script>

{#if shown}
  {const { lap, ms, endedAt } = $derived(shown)}
  <!-- The benchmarks wait for this to change, and a steady page's laps differ only in their time. -->
  <dl data-lap={JSON.stringify({ ...lap, ms, endedAt })}>
    {#each PHASES as phase (phase)}
      <dt>{t(`ui.frameTimes.${phase}`)}</dt>
      <dd>{t('ui.frameTimes.ms', { ms: (lap[phase] / Math.max(1, lap.frames)).toFixed(1) })}</dd>
    {/each}
    <dt>{t('ui.frameTimes.rate')}</dt>
    <dd>{Math.round((lap.frames * 1000) / ms)}</dd>
  </dl>
{/if}

<style>
  dl {
    position: fixed;
    bottom: calc(var(--edge) + 3.6rem + env(safe-area-inset-bottom));
    left: calc(var(--edge) + env(safe-area-inset-left));
    display: grid;
    grid-template-columns: auto 4em;
    gap: 0 0.5em;
    padding: 0.3em 0.6em;
    border-radius: 4px;
    background: #141428e0;
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    pointer-events: none;
  }
  dd {
    text-align: end;
  }
</style>
