<script lang="ts">
  import { DIFFICULTIES } from '#sim/ruleset/index.ts';
  import Bar from '#web/lib/charts/Bar.svelte';
  import Columns from '#web/lib/charts/Columns.svelte';
  import Table from '#web/lib/charts/Table.svelte';
  import { entriesIn } from '#web/lib/entries.ts';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import { depthOf, depthsPlayed } from './depths.ts';
  import type { MatchRecord } from './record.ts';
  import { summaryOf, titleCounts } from './summary.ts';
  import SummaryCells, { SUMMARY_HEADS } from './SummaryCells.svelte';

  const CHARTED = 20;

  const { matches }: { matches: readonly MatchRecord[] } = $props();
  const all = $derived(summaryOf(matches));
  const minutes = $derived(Math.round(all.seconds / 60));
  const headlines = $derived({
    matches: formatNumber(all.matches),
    winRate: t('ui.statistics.percent', { percent: all.winRate }),
    cores: formatNumber(all.cores),
    furthest: formatNumber(all.furthest),
    time:
      minutes < 60
        ? t('ui.result.minutes', { minutes })
        : t('ui.statistics.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  });
  const titles = $derived(titleCounts(matches));
  const columns = $derived(
    matches
      .slice(0, CHARTED)
      .reverse()
      .map(({ roundsPassed: count, outcome }) => ({
        value: count,
        figure: formatNumber(count),
        mark: outcome === 'victory' ? '★' : '',
        hollow: outcome !== 'victory',
        label: t('ui.statistics.column', { outcome: t(`ui.result.${outcome}.title`), rounds: count }),
      })),
  );
</script>

<dl class="headlines">
  {#each entriesIn(headlines) as [name, figure] (name)}
    <div class="well">
      <dt><small>{t(`ui.statistics.head.${name}`)}</small></dt>
      <dd><b>{figure}</b></dd>
    </div>
  {/each}
</dl>
<Columns caption={t('ui.statistics.recent')} {columns} />
<Table heads={[t('ui.result.difficulty'), ...SUMMARY_HEADS.map((head) => t(`ui.statistics.head.${head}`))]}>
  {#each DIFFICULTIES as difficulty (difficulty)}
    {const name = $derived(t(`ui.difficulty.${difficulty}`))}
    {const played = $derived(matches.filter((match) => match.difficulty === difficulty))}
    {#each depthsPlayed(played) as depth (depth)}
      <tr>
        <th scope="row">{depth > 0 ? t('ui.depth.row', { difficulty: name, depth }) : name}</th>
        <SummaryCells summary={summaryOf(played.filter((match) => depthOf(match) === depth))} />
      </tr>
    {/each}
  {/each}
</Table>
<div class="well">
  <small>{t('ui.statistics.titles')}</small>
  <dl>
    {#each titles as [title, count] (title)}
      <div title={t(`ui.result.titles.${title}.why`)}>
        <dt>{t(`ui.result.titles.${title}.name`)}</dt>
        <dd>
          <Bar text={formatNumber(count)} value={count} most={Math.max(...titles.map(([, each]) => each))} />
        </dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: 0.6rem;
  }
  div {
    display: grid;
    gap: 0.35rem;
  }
  .well {
    padding: 0.6rem 0.8rem;
  }
  dl:not(.headlines) {
    margin-bottom: 0.5rem;
  }
  .headlines b {
    color: var(--lamp);
    font-size: 1.6rem;
  }
</style>
