<script lang="ts">
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import PlanWords from './PlanWords.svelte';

  const play = getPlay();
  const teammates = $derived(
    play.match.players.filter(({ playerId, alive }) => alive && playerId !== play.session.playerId),
  );
</script>

<div class="stack">
  <h2 class="subheading">{t('ui.market.teammates')}</h2>
  {#each teammates as player (player.playerId)}
    {const { bonds, wishes } = $derived(player.declared)}
    <p class="well stack tight" style:border-color="var(--seat-{player.seat + 1})">
      <b><bdi>{nameWithLevel(player)}</bdi></b>
      <PlanWords declared={player.declared} />
      {#if bonds.length + wishes.length === 0}<span class="soft">{t('ui.market.noPlan')}</span>{/if}
    </p>
  {/each}
</div>

<style>
  p {
    padding: 0.4rem 0.6rem;
    border-left: 4px solid;
    overflow-wrap: anywhere;
  }
</style>
