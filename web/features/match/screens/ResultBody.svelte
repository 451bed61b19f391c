<!-- How a match went, as it ends and when the statistics reopen it. -->
<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import HouseChanges from '#web/features/house/HouseChanges.svelte';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Picture from '../cards/parts/Picture.svelte';
  import Labels from '../hud/top-bar/Labels.svelte';
  import ResultCard from './ResultCard.svelte';

  const { result, viewerId }: { result: ResultView; viewerId: string } = $props();
  const MS_PER_MINUTE = 60_000;
  const minutes = $derived(Math.max(1, Math.round(result.durationMs / MS_PER_MINUTE)));
</script>

{#if result.house}<HouseChanges house={result.house} centred />{/if}
<div class="summary row">
  <Labels practice={result.practice} stageId={result.stageId} />
  {#each result.leaders as { bossId, defeated } (bossId)}
    <div class={['medal row', { defeated }]}>
      <Picture kind="figure" id={bossId} />
      <span>
        <small>{t(defeated ? 'ui.result.defeated' : 'ui.result.undefeated')}</small>
        <b>{wordName('enemy', bossId)}</b>
      </span>
    </div>
  {/each}
  <span><small>{t('ui.result.difficulty')}</small><b>{t(`ui.difficulty.${result.difficulty}`)}</b></span>
  <span>
    <small>{t('ui.result.rounds')}</small><b>
      {result.roundsPassed} / {Math.max(result.roundsPassed, result.lastRound)}
    </b>
  </span>
  <span><small>{t('ui.result.time')}</small><b>{t('ui.result.minutes', { minutes })}</b></span>
</div>
<div class={['stack loose', { team: result.players.length > 1 }]}>
  {#each result.players as player (player.playerId)}
    <ResultCard {player} team={result.players} own={player.playerId === viewerId} />
  {/each}
</div>

<style>
  .summary,
  .medal {
    justify-content: center;
    gap: 0.7rem;
  }
  .summary {
    flex-wrap: wrap;
    gap: 0.4rem 2.4rem;
    margin-bottom: 0.8rem;
  }
  .team {
    grid-template-columns: repeat(auto-fit, minmax(max(300px, 40%), 1fr));
  }
  span {
    display: grid;
    gap: 0.15rem;
  }
  b {
    font-size: 1.4rem;
  }
  .medal > :global(.picture) {
    width: min(3.6rem, 11vh);
    aspect-ratio: 1;
    border: 0.2rem solid var(--night-400);
    border-radius: 50%;
  }
  .defeated > :global(.picture) {
    border-color: var(--elite);
    box-shadow: 0 0 1rem #ffd23f90;
  }
</style>
