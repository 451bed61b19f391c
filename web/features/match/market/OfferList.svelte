<!-- The open offers: the teammates' to take, and then the player's own to withdraw. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { takeRefusal, tierAndKitFor, type MarketOffer, type PrivateView } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Price from '#web/lib/ui/Price.svelte';
  import { itemUse, pieceName } from '../cards/parts/names.ts';
  import Picture from '../cards/parts/Picture.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { playerIn } from '../shown.ts';
  import { appealOf } from './interest.ts';
  import OfferCard from './OfferCard.svelte';
  import { ownPlan } from './plan.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const isOwn = ({ sellerId }: MarketOffer): boolean => sellerId === own.playerId;
  const offers = $derived(play.match.market.toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b))));
  let readId = $state<number | null>(null);
  const read = $derived(offers.find(({ offerId }) => offerId === readId));
  const nextTake = $derived(play.match.ruleset.market?.takeRounds.find((round) => round > play.match.round));
  const noTakeLeft = $derived(
    t(nextTake ? 'ui.market.nextTake' : 'ui.market.noTakeLeft', { round: nextTake ?? 0 }),
  );
  /** A take cannot be undone, so it needs two taps like a buy. */
  let armedId = $state<number | null>(null);
  let list: HTMLElement;

  function send(t: 'g.take' | 'g.withdraw', { offerId }: MarketOffer): void {
    if (play.pending.some((intent) => intent.t === t && intent.offerId === offerId)) return;
    if (t === 'g.take' && armedId !== offerId) return void (armedId = offerId);
    armedId = null;
    // The button is about to go, and would take the focus with it.
    list.focus();
    if (t === 'g.take' && own.ready) play.send({ t: 'g.ready', ready: false });
    play.send({ t, offerId });
  }

  const summary = ({ kind, id }: MarketOffer): string =>
    kind === 'chess'
      ? t('ui.market.series', {
          names: lookup(content.operators, id).bonds.map((bond) => nameOf('bond', bond)),
        })
      : t(`ui.card.item.${itemUse(lookup(content.items, id))}.name`);
</script>

<div class="offers stack" tabindex="-1" bind:this={list}>
  <h2 class="subheading">{t('ui.market.offers', { count: own.trade?.takesLeft ?? 0 })}</h2>
  {#if offers.length === 0}<p class="soft">{t('ui.market.empty')}</p>{/if}
  <ul class="stack">
    {#each offers as offer (offer.offerId)}
      {const { kind, id, golden, price } = $derived(offer)}
      {const name = $derived(pieceName(kind, id, golden))}
      {const appeal = $derived(appealOf(own, ownPlan(play).wishes, offer))}
      {const refusal = $derived(isOwn(offer) ? null : takeRefusal(own, offer))}
      <li class={['well row loose', { appeal }]}>
        <button class="face" title={t('ui.market.read', { name })} onclick={() => (readId = offer.offerId)}>
          <span class="unseen">{t('ui.market.read', { name })}</span>
          <Picture {kind} {id} {golden} tier={tierAndKitFor(content, own, offer).tier} crop="face" />
        </button>
        <p>
          <b>{name}</b>
          <span class="small-print">
            <bdi>{isOwn(offer) ? t('ui.market.yours') : playerIn(play.match, offer.sellerId)?.name}</bdi>
            · {summary(offer)}
          </span>
          {#if refusal}
            <span class="problem">{refusal === 'ROUND_LIMIT' ? noTakeLeft : t(`ui.error.${refusal}`)}</span>
          {:else if appeal}
            <span class="lamplit">{t(appeal === 'wished' ? 'ui.market.wished' : `ui.shop.${appeal}`)}</span>
          {/if}
        </p>
        <Button
          look={isOwn(offer) ? 'plain' : appeal ? 'primary' : 'frost'}
          disabled={refusal !== null}
          onclick={() => send(isOwn(offer) ? 'g.withdraw' : 'g.take', offer)}
        >
          {armedId === offer.offerId
            ? t('ui.shop.confirm')
            : t(`ui.market.${isOwn(offer) ? 'withdraw' : price > 0 ? 'buy' : 'take'}`)}
          <span class="unseen">{name}</span>
          {#if price > 0}<Price amount={price} />{/if}
        </Button>
      </li>
    {/each}
  </ul>
  {#if own.ready && !offers.every(isOwn)}<p class="small-print">{t('ui.market.endsReady')}</p>{/if}
</div>
{#if read}<OfferCard {own} offer={read} onclose={() => (readId = null)} />{/if}

<style>
  .offers {
    outline: none;
  }
  li {
    padding: 0.3rem 0.5rem 0.4rem 0.3rem;
  }
  .appeal {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  .face {
    position: relative;
    display: grid;
    flex: none;
    width: max(44px, 3.4rem);
    height: max(44px, 3.4rem);
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  li > p {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }
  p > span {
    font-size: var(--text-s);
  }
</style>
