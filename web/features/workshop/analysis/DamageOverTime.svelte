<script lang="ts">
  import { rowKey, type Figures, type MeterRow } from '#sim/battle/index.ts';
  import Lines from '#web/lib/charts/Lines.svelte';
  import type { Series } from '#web/lib/charts/series.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import { pieceName } from '#web/features/match/cards/parts/names.ts';
  import { t } from '../wording.ts';
  import { lineOf, type SeatedPlayer } from './seats.ts';
  import { periodsOf, ratesOf } from './summaries.ts';

  const TAKEN = { colour: '#b4bddb', marker: 'M-10-8H10L0 10Z', dash: '1 6' };
  const OPERATOR = { colour: '#fbf4e4', marker: 'M-3-10H3V-3H10V3H3V10H-3V3H-10V-3H-3Z', dash: '5 6' };

  const { figures, fighters }: { figures: Figures; fighters: readonly SeatedPlayer[] } = $props();
  const { rows, samples, leaks } = $derived(figures);
  const periods = $derived(periodsOf(samples));
  let chosenKey = $state('');

  const dealtBy = (some: readonly MeterRow[]): number[] =>
    ratesOf(periods, ({ dealt }) => some.reduce((total, row) => total + (dealt[rowKey(row)] ?? 0), 0));
  const operators = $derived(
    rows
      .flatMap((row) => {
        if (!row.operator) return [];
        const operator = pieceName('chess', row.operator.id, row.operator.golden);
        const owner = fighters.length > 1 && fighters.find(({ playerId }) => playerId === row.playerId);
        const name = owner ? t('ui.analysis.owned', { operator, name: owner.name }) : operator;
        return { row, value: rowKey(row), name };
      })
      .sort((a, b) => a.name.localeCompare(b.name)),
  );
  const chosen = $derived(operators.find(({ value }) => value === chosenKey));
  const series: Series[] = $derived([
    ...fighters.map((player) => ({
      ...lineOf(player),
      name: t('ui.analysis.dealtBy', { name: player.name }),
      values: dealtBy(rows.filter(({ playerId }) => playerId === player.playerId)),
    })),
    { ...TAKEN, name: t('ui.meter.total.taken'), values: ratesOf(periods, ({ taken }) => taken) },
    ...(chosen ? [{ ...OPERATOR, name: chosen.name, values: dealtBy([chosen.row]) }] : []),
  ]);
</script>

<div>
  <Lines
    caption={t('ui.analysis.damage')}
    across={t('ui.analysis.time')}
    points={periods.map(({ from, to }) => ({
      x: to.time,
      name: t('ui.analysis.period', { from: from.time, to: Math.ceil(to.time) }),
    }))}
    {series}
    events={{ name: t('ui.analysis.leak'), at: [...new Set(leaks.map(({ time }) => time))] }}
  >
    {#snippet tools()}
      <Select
        label={t('ui.analysis.compare')}
        options={[{ value: '', name: t('ui.analysis.compare') }, ...operators]}
        value={chosen?.value ?? ''}
        onchange={(key) => (chosenKey = key)}
      />
    {/snippet}
  </Lines>
</div>

<style>
  div {
    --plot-height: clamp(130px, 100dvh - 205px, 28rem);
  }
</style>
