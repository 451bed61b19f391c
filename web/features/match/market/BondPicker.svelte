<!-- The bonds that the player may declare, those with most members first. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { DECLARE_LIMITS, type PrivateView } from '#sim/match/index.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import BondDisc from '../cards/parts/BondDisc.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { ownPlan, toggleInPlan } from './plan.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const { bonds } = $derived(ownPlan(play));
  const members = (id: string): number => own.bonds.find(({ bondId }) => bondId === id)?.count ?? 0;
  const bondIds = $derived(
    [...content.bonds.keys()]
      .filter((id) => !play.match.ruleset.offBonds.includes(id))
      .sort((a, b) => members(b) - members(a)),
  );
</script>

<div class="stack">
  <h2 class="subheading">{t('ui.market.bonds.own', { n: bonds.length, most: DECLARE_LIMITS.bonds })}</h2>
  <div class="bonds">
    {#each bondIds as id (id)}
      {const chosen = $derived(bonds.includes(id))}
      <button class="option well row" aria-pressed={chosen} onclick={() => toggleInPlan(play, 'bonds', id)}>
        <BondDisc {id} active={chosen} struck={play.match.disabledBonds.includes(id)} />
        {wordName('bond', id)}
        {#if members(id) > 0}<b class="lamplit">{members(id)}</b>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .bonds {
    --disc-size: max(14px, 0.9rem);
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }
  button {
    min-height: max(var(--touch), 2.3rem);
    padding: 0 0.6rem 0 0.4rem;
  }
</style>
