<script lang="ts">
  import Bar from '#web/lib/charts/Bar.svelte';
  import Table from '#web/lib/charts/Table.svelte';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import type { MatchRecord } from './record.ts';
  import { combatTotals } from './summary.ts';

  const { matches }: { matches: readonly MatchRecord[] } = $props();
  const whole = (value: number): string => formatNumber(Math.round(value));
</script>

<Table heads={(['figure', 'total', 'mean', 'best'] as const).map((head) => t(`ui.statistics.head.${head}`))}>
  {#each combatTotals(matches) as { name, total, mean, best } (name)}
    <tr>
      <th scope="row">{t(name === 'leaks' ? 'ui.statistics.leaks' : `ui.result.totals.${name}`)}</th>
      <td><b>{whole(total)}</b></td>
      <td><Bar text={whole(mean)} value={mean} most={best} /></td>
      <td>{whole(best)}</td>
    </tr>
  {/each}
</Table>
