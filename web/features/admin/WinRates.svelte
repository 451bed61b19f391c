<script lang="ts">
  import type { WinRate } from '#protocol/admin.ts';
  import { formatNumber, t } from '#web/lib/text/translator.ts';

  const COUNTS = ['won', 'lost', 'left'] as const;

  const { winRates }: { winRates: WinRate[] } = $props();
  const rateOf = ({ won, lost }: WinRate): string =>
    won + lost === 0 ? '–' : `${Math.round((100 * won) / (won + lost))}%`;
</script>

<section>
  <h2>{t('admin.winRates.title')}</h2>
  <p class="soft">{t('admin.winRates.about')}</p>
  {#if winRates.length === 0}
    <p>{t('admin.winRates.none')}</p>
  {:else}
    <table class="well">
      <thead class="soft">
        <tr>
          <th scope="col">{t('admin.winRates.kind')}</th>
          {#each [...COUNTS, 'rate' as const] as column (column)}
            <th scope="col">{t(`admin.winRates.${column}`)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each winRates as row (row)}
          <tr>
            <th scope="row">
              {t(`ui.difficulty.${row.difficulty}`)} · {t(`admin.winRates.team.${row.team}`)} ·
              {t(`admin.winRates.ruleKind.${row.ruleKind}`)}
            </th>
            {#each COUNTS as count (count)}<td>{formatNumber(row[count])}</td>{/each}
            <td class="lamplit">{rateOf(row)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  th,
  td {
    padding: 0.4rem 0.6rem;
    font-weight: inherit;
    line-height: 1.3;
    overflow-wrap: normal;
    text-align: end;
  }
  th:first-child {
    text-align: start;
  }
</style>
