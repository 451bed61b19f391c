<script lang="ts" module>
  export const SUMMARY_HEADS = ['matches', 'wins', 'winRate', 'cores', 'furthest'] as const;
</script>

<script lang="ts">
  import Bar from '#web/lib/charts/Bar.svelte';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import type { Summary } from './summary.ts';

  const { summary }: { summary: Summary } = $props();
  const { matches, wins, winRate, cores, furthest } = $derived(summary);
</script>

<td>{formatNumber(matches)}</td>
<td>{formatNumber(wins)}</td>
<td>
  <Bar
    text={matches > 0 ? t('ui.statistics.percent', { percent: winRate }) : '–'}
    value={winRate}
    most={100}
  />
</td>
<td>{formatNumber(cores)}</td>
<td>{formatNumber(furthest)}</td>
