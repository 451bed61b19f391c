<!-- One player's operators in one battle. -->
<script lang="ts">
  import { DAMAGE_SOURCES, TOTALS, type MeterRow } from '#sim/battle/index.ts';
  import Bar from '#web/lib/charts/Bar.svelte';
  import Table from '#web/lib/charts/Table.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import { formatNumber, t, wordName } from '#web/lib/text/wording.ts';

  const COLOURS = {
    dealt: 'var(--range)',
    taken: 'var(--bad)',
    blocked: 'var(--tier-1)',
    shielded: 'var(--frost)',
    healed: 'var(--good)',
    received: 'var(--good)',
    kills: 'var(--lamp)',
  };

  const { rows, view, heading }: { rows: readonly MeterRow[]; view: 'totals' | 'sources'; heading: string } =
    $props();

  const total = (name: (typeof TOTALS)[number]) => ({
    head: t(`ui.meter.total.${name}`),
    colour: COLOURS[name],
    most: Math.max(...rows.map(({ totals }) => totals[name])),
    read: ({ totals }: MeterRow) => totals[name],
  });
  const source = (name: (typeof DAMAGE_SOURCES)[number]) => ({
    ...total('dealt'),
    head: t(`ui.meter.source.${name}`),
    colour: 'var(--brass)',
    read: ({ sources }: MeterRow) => sources[name],
  });
  const columns = $derived(
    view === 'totals' ? TOTALS.map(total) : [total('dealt'), ...DAMAGE_SOURCES.map(source)],
  );
</script>

<Table heads={[heading, ...columns.map(({ head }) => head)]}>
  {#each rows as row (row.operator?.uid)}
    {const { operator } = $derived(row)}
    <tr>
      <th scope="row">
        <span class="row">
          {#if operator}
            {const name = $derived(wordName('operator', operator.id))}
            <Picture kind="chess" id={operator.id} golden={operator.golden} />
            {operator.golden ? t('ui.meter.elite', { name }) : name}
          {:else}
            {t('ui.meter.others')}
          {/if}
        </span>
      </th>
      {#each columns as { read, most, colour }, index (index)}
        {const value = $derived(Math.round(read(row)))}
        <td><Bar text={formatNumber(value)} {value} {most} {colour} /></td>
      {/each}
    </tr>
  {/each}
</Table>

<style>
  span {
    gap: 0.5rem;
    min-height: 2.3rem;
  }
  span > :global(.picture) {
    flex: none;
    width: 2.3rem;
    height: 2.3rem;
    border-radius: var(--radius-m);
  }
</style>
