<!-- The operators that the player may wish for: those that they own or whose bond they declared, or any by name. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { allPieces, canWishFor, DECLARE_LIMITS, normalCopies, type PrivateView } from '#sim/match/index.ts';
  import { nameHolds } from '#web/lib/text/name-search.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import PieceTile from './PieceTile.svelte';
  import { ownPlan, toggleInPlan } from './plan.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const plan = $derived(ownPlan(play));
  let search = $state('');
  // A wish that is dropped here keeps its tile, and with it the focus.
  const earlierWishes = [...ownPlan(play).wishes];
  const copies = (id: string): number => normalCopies(own, id).length;
  const operators = $derived.by(() => {
    const words = search.trim();
    const knownIds = [...earlierWishes, ...plan.wishes, ...allPieces(own).map(({ id }) => id)];
    return [...content.operators.values()]
      .filter(({ id }) => canWishFor(content, play.match.bannedChess, id))
      .filter(({ id, bonds }) =>
        words
          ? nameHolds('operator', id, words)
          : knownIds.includes(id) || bonds.some((bond) => plan.bonds.includes(bond)),
      )
      .sort((a, b) => copies(b.id) - copies(a.id) || a.tier - b.tier);
  });
</script>

<div class="stack loose">
  <div class="head row">
    <h2 class="subheading">
      {t('ui.market.wishes.own', { n: plan.wishes.length, most: DECLARE_LIMITS.wishes })}
    </h2>
    <input
      class="text-field well"
      type="search"
      aria-label={t('ui.market.search')}
      placeholder={t('ui.market.search')}
      bind:value={search}
    />
  </div>
  <div class="tiles">
    {#each operators as { id, tier } (id)}
      <PieceTile
        kind="chess"
        {id}
        {tier}
        chosen={plan.wishes.includes(id)}
        onclick={() => toggleInPlan(play, 'wishes', id)}
      >
        {#if copies(id) > 0}<b class="owned">{t('ui.shop.owned', { count: copies(id) })}</b>{/if}
      </PieceTile>
    {/each}
  </div>
  {#if operators.length === 0}
    <p class="soft">{t(search.trim() ? 'ui.market.noMatch' : 'ui.market.noCandidates')}</p>
  {/if}
</div>

<style>
  .head {
    justify-content: space-between;
  }
  input {
    width: 45%;
    height: max(var(--touch), 2.2rem);
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(54px, 4.6rem), 1fr));
    gap: 0.4rem;
  }
  .owned {
    display: block;
    background: #141428c8;
    color: var(--paper);
    font-size: var(--text-s);
    white-space: nowrap;
  }
</style>
