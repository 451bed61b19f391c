<script lang="ts">
  import Table from '#web/lib/charts/Table.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import type { MatchRecord } from './record.ts';
  import StrategyName from './StrategyName.svelte';
  import { byStrategy } from './summary.ts';
  import SummaryCells, { SUMMARY_HEADS } from './SummaryCells.svelte';

  const { matches }: { matches: readonly MatchRecord[] } = $props();
</script>

<Table heads={['strategy' as const, ...SUMMARY_HEADS].map((head) => t(`ui.statistics.head.${head}`))}>
  {#each byStrategy(matches) as [id, summary] (id)}
    <tr><th scope="row"><StrategyName {id} /></th><SummaryCells {summary} /></tr>
  {/each}
</Table>
