<script lang="ts">
  import type { PrivateView } from '#sim/match/index.ts';
  import { cardAt, commit, type Shelf } from '#web/lib/input/controls.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Caption from '#web/lib/ui/Caption.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import Price from '#web/lib/ui/Price.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import LevelCard from './LevelCard.svelte';
  import Purse from './Purse.svelte';
  import ShopCard from './ShopCard.svelte';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const { shop, deployCap, deployCount } = $derived(own);
  const offer = $derived(play.offerPutOff ? null : shop.rewardOffer);
  const shelf: Shelf = $derived(offer ? 'offer' : 'shop');

  function putOffOffer(putOff: boolean): void {
    play.offerPutOff = putOff;
    play.controls.focus = null;
  }
</script>

<div class={['corner', { open: play.shopOpen }]}>
  <div class="actions">
    <span class="places panel row tight" data-deployed={deployCount}>
      <Icon name="place" /><b>{deployCap - deployCount}</b>
      <span>{t('ui.shop.places', { count: deployCap - deployCount })}</span>
    </span>
    {#if play.shopOpen && offer}
      <Button captioned aria-label={t('ui.shop.later')} onclick={() => putOffOffer(true)}>
        <Icon name="wait" /><span class="wordy">{t('ui.shop.later')}</span><Caption
          words={t('ui.shop.later')}
        />
      </Button>
    {:else if play.shopOpen}
      {const freeze = $derived(t(shop.frozen ? 'ui.shop.thaw' : 'ui.shop.freeze'))}
      <Button
        captioned
        look="frost"
        aria-label={freeze}
        onclick={() => commit(play.controls, play, { t: 'g.freeze' })}
      >
        <Icon name="freeze" /><span class="wordy">{freeze}</span><Caption words={freeze} /><KeyHint
          action="freeze"
        />
      </Button>
      <Button
        captioned
        aria-label="{t('ui.shop.refresh')} {shop.refreshPrice}"
        onclick={() => commit(play.controls, play, { t: 'g.refresh' })}
      >
        <Icon name="refresh" /><span class="wordy">{t('ui.shop.refresh')}</span><Caption
          words={t('ui.shop.refresh')}
        />
        <Price amount={shop.refreshPrice} base={shop.refreshPrice + Math.sign(shop.freeRefreshes)} />
        <KeyHint action="refresh" />
      </Button>
    {/if}
  </div>
  {#if play.shopOpen && shop.rewardOffer && !offer}
    <div class="waiting">
      <Button
        look="frost"
        aria-label="{t('ui.shop.freePick')} {shop.rewardOffer.queued + 1}"
        onclick={() => putOffOffer(false)}
      >
        <Icon name="card" /><span class="wordy">{t('ui.shop.freePick')}</span><b>
          {shop.rewardOffer.queued + 1}
        </b>
      </Button>
    </div>
  {/if}
  <section class="shop panel" aria-label={t('ui.shop.title')}>
    {#if play.shopOpen}
      {#if offer}
        <div class="offer well stack">
          <h2 class="lamplit">{t('ui.shop.freePick')}</h2>
          <p>{word(offer.label)}</p>
          {#if offer.queued > 0}<small>{t('ui.shop.queued', { count: offer.queued })}</small>{/if}
        </div>
      {:else}
        <LevelCard {shop} />
      {/if}
      <div class="cards">
        {#each (offer ?? shop).slots.keys() as index (`${shelf} ${index}`)}
          <ShopCard {own} {shelf} {index} card={cardAt(own, shelf, index)} />
        {/each}
      </div>
    {/if}
    <Purse {own} />
  </section>
</div>

<style>
  .corner {
    position: absolute;
    right: var(--edge);
    bottom: var(--edge);
  }
  .open {
    width: min(62rem, 100% - 16rem);
  }
  .actions {
    position: absolute;
    right: 0;
    bottom: calc(100% + 0.4rem);
    display: flex;
    gap: 0.4rem;
  }
  .actions :global(.icon) {
    font-size: max(20px, 1.05rem);
  }
  .places {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.25rem 0.7rem 0.3rem;
    border-radius: var(--radius-pill);
    white-space: nowrap;
  }
  .open .places {
    bottom: calc(100% + 0.4rem);
  }
  .corner:not(.open) .places span {
    display: none;
  }
  .places b,
  .actions .places :global(.icon) {
    color: var(--lamp);
    font-size: var(--text-l);
  }
  .waiting {
    position: absolute;
    top: 0;
    right: calc(100% + 0.4rem);
  }
  .shop {
    display: flex;
    gap: 0.5rem;
    padding: 0.65rem;
  }
  .open .shop {
    height: 12.5rem;
  }
  .cards {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.5rem;
    min-width: 0;
  }
  .offer {
    align-content: center;
    width: 12rem;
    padding: 0 0.6rem;
    text-align: center;
  }
  @media (--phone) {
    .open {
      width: min(720px, 100% - 102px);
    }
    .actions,
    .open .places {
      bottom: calc(100% + 2px);
    }
    .actions {
      gap: 2px;
    }
    .shop,
    .cards {
      gap: 4px;
    }
    .shop {
      padding: 4px;
    }
    .open .shop {
      height: 88px;
    }
    .wordy {
      display: none;
    }
    .waiting {
      top: -6px;
    }
    .actions > :global(button) {
      width: 44px;
    }
    .actions :global(.price) {
      position: absolute;
      top: -3px;
      left: -6px;
    }
  }
  /* The buttons of the right edge need the room above. */
  @media (--small-phone) and (--ultrawide) {
    .open .places {
      right: calc(100% + 2px);
      bottom: 0;
      padding-inline: 0.35rem;
    }
    .places span {
      display: none;
    }
  }
  /* With no room beside the hand, the buttons stack along the edge. */
  @media (--squarish), (--phone) and (not (--ultrawide)) {
    .actions {
      flex-direction: column;
    }
    .actions > :global(button) {
      padding-inline: 0;
      width: max(44px, 3.2rem);
    }
    .actions :global(.price) {
      position: absolute;
      top: -3px;
      left: -6px;
    }
    .actions :global(kbd),
    .wordy,
    .places span {
      display: none;
    }
    .places {
      padding-inline: 0.35rem;
    }
  }
</style>
