<!-- It counts the teammates' offers, and lights up for one that the player wants. -->
<script lang="ts">
  import { nameOf, text } from '#sim/text.ts';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { untrack } from 'svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { playerIn } from '../shown.ts';
  import { appealOf } from './interest.ts';
  import { canTrade, ownPlan } from './plan.ts';

  const play = getPlay();
  const { own, match } = $derived(play);
  const offers = $derived(match.market.filter(({ sellerId }) => sellerId !== own?.playerId));
  const wanted = $derived(offers.filter((offer) => own && appealOf(own, ownPlan(play).wishes, offer)));
  const label = $derived(
    offers.length === 0
      ? t('ui.market.title')
      : t(wanted.length > 0 ? 'ui.market.badgeWanted' : 'ui.market.badge', { n: offers.length }),
  );
  const load = () => import('./MarketDialog.svelte');
  let lastToldId = 0;

  // Left open, it would come back with the next prep.
  $effect(() => {
    if (!canTrade(play)) play.market = null;
  });

  $effect(() => {
    for (const { offerId, sellerId, kind, id } of wanted) {
      if (offerId <= lastToldId) continue;
      lastToldId = offerId;
      const piece = nameOf(kind === 'chess' ? 'operator' : 'item', id);
      const name = playerIn(match, sellerId)?.name ?? '';
      untrack(() => play.market || toasts.show('info', text('ui.market.arrived', { name, piece })));
    }
  });
</script>

{#if canTrade(play)}
  <button
    class={['panel', { wanted: wanted.length > 0 }]}
    aria-label={label}
    aria-haspopup="dialog"
    title={label}
    data-news={offers.length > 0 || undefined}
    onclick={() => play.openMarket()}
  >
    <Icon name={wanted.length > 0 ? 'wish' : 'market'} /><b>{t('ui.market.title')}</b>
    {#if offers.length > 0}<b class="count">{offers.length}</b>{/if}
  </button>
  {#if play.market}
    <LazyDialog
      title={t('ui.market.title')}
      {load}
      props={{ firstUid: play.market.uid, onclose: () => (play.market = null) }}
    />
  {/if}
{/if}

<style>
  button {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.15rem;
    width: max(44px, 3.8rem);
    height: max(44px, 3.4rem);
    font-size: max(11px, 0.75rem);
  }
  button > :global(.icon) {
    font-size: max(20px, 1.6rem);
  }
  .wanted {
    background: var(--button-primary-fill);
    color: var(--ink);
  }
  .count {
    position: absolute;
    top: -3px;
    left: -6px;
    min-width: 1.5em;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--paper);
    color: var(--ink);
    font-size: var(--text-m);
  }
  @media (--phone) {
    button {
      width: 44px;
    }
  }
</style>
