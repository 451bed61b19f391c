<script lang="ts">
  import { content } from '#data/index.ts';
  import Table from '#web/lib/charts/Table.svelte';
  import HouseChanges from '#web/features/house/HouseChanges.svelte';
  import ResultBody from '#web/features/match/screens/ResultBody.svelte';
  import PictureButton from '#web/features/profile/picture/PictureButton.svelte';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { MOST_RESULTS } from './history.ts';
  import { canShow } from './known-content.ts';
  import { MOST_MATCHES, type MatchRecord } from './record.ts';
  import StrategyName from './StrategyName.svelte';

  const PAGE = 50;
  const HEADS = ['ended', 'outcome', 'game', 'strategy', 'rounds', 'result'] as const;

  const { matches }: { matches: readonly MatchRecord[] } = $props();
  const dates = new Intl.DateTimeFormat(t('language.formats'), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  let listed = $state(PAGE);
  let reopened = $state.raw<MatchRecord['result']>();
</script>

<Table heads={HEADS.map((head) => t(`ui.statistics.head.${head}`))}>
  {#each matches.slice(0, listed) as { id, endedAt, outcome, mode, difficulty, house, strategyId, roundsPassed, result } (id)}
    <tr>
      <th scope="row">{dates.format(endedAt)}</th>
      <td class={{ won: outcome === 'victory' }}>{t(`ui.result.${outcome}.title`)}</td>
      <td>
        {t('ui.statistics.game', {
          mode: t(`ui.mode.${mode}`),
          difficulty: t(`ui.difficulty.${difficulty}`),
        })}
        {#if house}<div><HouseChanges {house} /></div>{/if}
      </td>
      <td><StrategyName id={strategyId} /></td>
      <td>{formatNumber(roundsPassed)}</td>
      <td>
        {#if result && canShow(content, result.view)}<Button onclick={() => (reopened = result)}>
            {t('ui.statistics.reopen')}
          </Button>{/if}
      </td>
    </tr>
  {/each}
</Table>
{#if listed < matches.length}<Button onclick={() => (listed += PAGE)}>{t('ui.statistics.more')}</Button>{/if}
<p class="small-print">{t('ui.statistics.limits', { matches: MOST_MATCHES, results: MOST_RESULTS })}</p>
{#if reopened}
  <Dialog title={t(`ui.result.${reopened.view.reason}.title`)} wide onclose={() => (reopened = undefined)}>
    <ResultBody result={reopened.view} viewerId={reopened.playerId} />
    {#snippet actions()}
      {#if reopened}<PictureButton result={reopened.view} viewerId={reopened.playerId} />{/if}
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    max-width: 20rem;
    padding-block: 0.2rem;
    white-space: normal;
  }
  .won {
    color: var(--lamp);
  }
</style>
