<!-- On the result screen: the score, its parts, and its rank or why it has none. -->
<script lang="ts">
  import type { DailyResult } from '#sim/match/index.ts';
  import { fetchBoard } from './fetch-board.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { formatNumber, t } from './wording.ts';

  /** The room posts the score as the result goes out, so the first look may be too early. */
  const WAITS_MS = [300, 2_000, 10_000];

  const { daily }: { daily: DailyResult } = $props();
  let standing = $state.raw<{ rank: number; total: number } | 'waiting' | 'unknown'>('waiting');

  async function findRank({ date, entryId }: DailyResult, isWanted: () => boolean): Promise<void> {
    standing = 'waiting';
    for (const ms of WAITS_MS) {
      await new Promise((resolve) => setTimeout(resolve, ms));
      const day = isWanted() ? await fetchBoard({ date, entry: entryId }).catch(() => null) : null;
      if (!isWanted()) return;
      if (day?.entry) return void (standing = { rank: day.entry.rank, total: day.totals[day.entry.mode] });
    }
    standing = 'unknown';
  }

  $effect(() => {
    let isWanted = true;
    if (!daily.unranked) void findRank(daily, () => isWanted);
    return () => void (isWanted = false);
  });
</script>

<section class="well" aria-label={t('ui.lobby.daily')}>
  <dl>
    <div class="total">
      <dt><small>{t('daily.of', { date: daily.date })}</small></dt>
      <dd class="lamplit">{formatNumber(daily.score)}</dd>
    </div>
    {#each Object.entries(daily.parts) as [part, points] (part)}
      <div>
        <dt><small>{t(keyFromData(`daily.part.${part}`))}</small></dt>
        <dd>{formatNumber(points)}</dd>
      </div>
    {/each}
  </dl>
  <p role="status" class={{ problem: daily.unranked }}>
    {#if daily.unranked}
      {t(`daily.unranked.${daily.unranked}`)}
    {:else if typeof standing === 'string'}
      {t(`daily.rank.${standing}`)}
    {:else}
      <b>{t('daily.rank.known', standing)}</b>
      <span class="small-print">{t('daily.rank.replay')}</span>
    {/if}
  </p>
</section>

<style>
  section,
  dl {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem 1.2rem;
  }
  section {
    margin-bottom: 0.6rem;
    padding: min(0.6rem, 1.2vh) 1rem;
  }
  dl {
    align-items: start;
  }
  .total dd {
    font-size: 1.6rem;
    line-height: 1.1;
  }
  p {
    display: grid;
    flex: 1 1 12rem;
    text-align: end;
  }
</style>
