<!-- How the leaks vary with the seed. -->
<script lang="ts">
  import Columns from '#web/lib/charts/Columns.svelte';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { formatNumber, t } from '#web/features/workshop/wording.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { SPREAD_RUNS, spreadOf, type Bin, type Outcome } from './outcomes.ts';
  import { withSeed } from '../scenario/scenario.ts';

  const lab = getLab();
  const { seedRuns } = $derived(lab);
  const spread = $derived(seedRuns && spreadOf(seedRuns.outcomes));
  const done = $derived(seedRuns?.outcomes.length ?? 0);
  const running = $derived(seedRuns?.state === 'running');
  const isCurrent = $derived(seedRuns?.isOf(lab.spec));

  function columnOf({ from, to, runs }: Bin) {
    const mark = from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`;
    const label = t('ui.lab.seeds.bin', { leaks: mark, count: runs });
    return { value: runs, figure: formatNumber(runs), mark, label, hollow: runs === 0 };
  }

  function watch({ seed }: Outcome): void {
    lab.edit(withSeed(lab.spec, seed));
    lab.run();
  }
</script>

<section>
  {#if seedRuns}
    <h2 class="heading subheading">{t('ui.lab.seeds.heading')}</h2>
    {#if running}
      <progress aria-label={t('ui.lab.seeds.progress')} value={done} max={SPREAD_RUNS}></progress>
    {/if}
    {#if spread}<Columns caption={t('ui.lab.seeds.caption')} columns={spread.bins.map(columnOf)} />{/if}
    <p role="status">
      {#if seedRuns.state === 'failed'}{t('ui.lab.seeds.failed')}{/if}
      {#if seedRuns.state === 'cancelled'}{t('ui.lab.seeds.cancelled')}{/if}
      {#if spread && !running}
        {t(seedRuns.spec.boss ? 'ui.lab.seeds.won' : 'ui.lab.seeds.held', {
          held: spread.held,
          runs: done,
          mean: Math.round(spread.meanLeaks * 100) / 100,
        })}
      {/if}
    </p>
    {#if !isCurrent}
      <p class="small-print">{t('ui.lab.seeds.stale')}</p>
    {:else if spread?.extremes && !running}
      {const { best, worst } = $derived(spread.extremes)}
      <div class="pair">
        <Button onclick={() => watch(best)}>{t('ui.lab.seeds.best')}</Button>
        <Button onclick={() => watch(worst)}>{t('ui.lab.seeds.worst')}</Button>
      </div>
    {:else if seedRuns.state === 'done'}
      <p class="small-print">{t('ui.lab.seeds.alike')}</p>
    {/if}
  {/if}
  {#if running || lab.playback}
    <Button onclick={() => (running ? seedRuns?.stop() : lab.runSeeds())}>
      {#if running}
        {t('ui.lab.seeds.cancel', { done, runs: SPREAD_RUNS })}
      {:else}
        <Icon name="chart" />{t('ui.lab.seeds.run', { runs: SPREAD_RUNS })}
      {/if}
    </Button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
  }
  section :global(.plot) {
    justify-content: center;
  }
  progress {
    width: 100%;
    height: 0.7rem;
    overflow: hidden;
    border: 1px solid var(--night-400);
    border-radius: var(--radius-pill);
    background: var(--night-900);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--lamp);
  }
  progress::-moz-progress-bar {
    background: var(--lamp);
  }
</style>
