<script lang="ts">
  import { content } from '#data/index.ts';
  import type { CardView, PrivateView, ShopSlotView } from '#sim/match/index.ts';
  import type { Shelf } from '#web/lib/input/controls.ts';
  import { cardIsPending, inspectCard, takeIntent, tapCard } from '#web/lib/input/two-tap.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Price from '#web/lib/ui/Price.svelte';
  import Wanted from '../market/Wanted.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { completesMerge, copiesOwned } from '../prep-rules.ts';
  import CardFace from './CardFace.svelte';

  interface Props {
    own: PrivateView;
    shelf: Shelf;
    index: number;
    card: CardView | ShopSlotView | null;
  }

  const { own, shelf, index, card }: Props = $props();
  const play = getPlay();
  const { focus } = $derived(play.controls);
  const armed = $derived(
    focus?.what === 'card' && focus.shelf === shelf && focus.index === index && focus.armed,
  );

  function inspect(event: MouseEvent): void {
    event.preventDefault();
    inspectCard(play.controls, play, shelf, index);
  }
</script>

{#if card && !card.sold}
  {const merges = $derived(completesMerge(own, card, content))}
  {const owned = $derived(copiesOwned(own, card))}
  <button
    class={[
      'slot',
      {
        armed,
        merges,
        pending: cardIsPending(play, shelf, index),
        dear: play.refusalOf(takeIntent(shelf, index)) === 'NO_FUNDS',
      },
    ]}
    aria-pressed={armed}
    data-card="{shelf}-{index}"
    onclick={() => tapCard(play.controls, play, shelf, index)}
    oncontextmenu={inspect}
  >
    <CardFace {card}>
      {#if 'frozen' in card && card.frozen}
        <span class="frost" role="img" aria-label={t('ui.shop.frozen')}><Icon name="freeze" /></span>
      {/if}
      <span class="strips">
        {#if card.kind === 'chess' && !armed}<Wanted id={card.id} />{/if}
        {#if armed}
          <b class="strip confirm">{t(shelf === 'shop' ? 'ui.shop.buy' : 'ui.shop.take')}</b>
        {:else if merges}
          <b class="strip merge">{t(card.kind === 'chess' ? 'ui.shop.makesElite' : 'ui.shop.merges')}</b>
        {:else if owned > 0}
          <b class="strip owned">{t('ui.shop.owned', { count: owned })}</b>
        {/if}
      </span>
    </CardFace>
    {#if shelf === 'shop'}<Price
        amount={card.price}
        base={'basePrice' in card ? card.basePrice : card.price}
      />{/if}
  </button>
{:else}
  <div class="slot empty">
    {#if card}<small>{t('ui.shop.sold')}</small>{/if}
  </div>
{/if}

<style>
  .slot {
    --price-size: 1.2rem;
    position: relative;
    display: grid;
    flex: 0 1 9.4rem;
    min-width: 0;
    border-radius: var(--radius-m);
    transition: translate var(--time-move) var(--ease-out);
  }
  .empty {
    place-content: center;
    border: 2px dashed var(--night-600);
    background: #0d112680;
  }
  @media (hover: hover) {
    button:hover {
      translate: 0 -0.15rem;
    }
  }
  .merges {
    box-shadow:
      0 0 0 0.15rem var(--elite),
      0 0 0.9rem 0.15rem #ffd23f90;
  }
  .slot.armed {
    translate: 0 -0.6rem;
    box-shadow: 0 0 0 0.2rem var(--good);
  }
  /* A lifted card still answers where it lay. */
  .armed::after {
    content: '';
    position: absolute;
    inset: 100% 0 -0.6rem;
  }
  .dear {
    filter: saturate(0.55) brightness(0.72);
  }
  .pending {
    opacity: 0.55;
  }
  .slot > :global(.price) {
    position: absolute;
    top: -0.35rem;
    right: -0.25rem;
  }
  .strips {
    position: absolute;
    inset: auto 0 0;
  }
  .strip {
    display: block;
    padding: 0.15rem 0;
    border-top: var(--panel-border);
    font-size: var(--text-xs);
    letter-spacing: var(--tracking-label);
    text-transform: uppercase;
    white-space: nowrap;
  }
  .confirm {
    padding: 0.35rem 0;
    background: var(--good);
  }
  .merge {
    background: var(--elite);
  }
  .owned {
    background: #141428c8;
    color: var(--paper);
  }
  .frost {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center end;
    padding: 0.2rem;
    background: #a9ecff55;
    box-shadow: inset 0 0 1rem 0.3rem var(--frost);
    color: #fff;
    font-size: 1.5rem;
  }
  @media (--phone) {
    .slot {
      --price-size: 13px;
    }
    .slot > :global(.price) {
      top: 2px;
      right: 2px;
    }
    /* Clear of the bonds' icons. */
    .strips > :global([role='img']) {
      margin-left: 19px;
    }
    .strip {
      padding: 1px 0;
      letter-spacing: 0;
    }
  }
</style>
