<!-- The hand's pieces, and the price at which the chosen one goes on offer. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import {
    isOperator,
    isSummon,
    offerRefusal,
    piecesIn,
    priceRange,
    taxOn,
    tradeBar,
    type PieceView,
    type PrivateView,
  } from '#sim/match/index.ts';
  import type { MarketRules } from '#sim/ruleset/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Tabs from '#web/lib/ui/Tabs.svelte';
  import { nameOfPiece } from '../cards/parts/names.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import PieceTile from './PieceTile.svelte';
  import Wanted from './Wanted.svelte';

  const { own, rules, firstUid }: { own: PrivateView; rules: MarketRules; firstUid: number | null } =
    $props();
  const play = getPlay();
  const { market, ruleset } = $derived(play.match);
  const pieces = $derived(
    piecesIn(own.hand).filter((piece) => !isSummon(piece) && !market.some(({ uid }) => uid === piece.uid)),
  );
  // svelte-ignore state_referenced_locally
  let chosenUid = $state(firstUid);
  let pickedPrice = $state<string>();
  let form: HTMLElement;
  const chosen = $derived(pieces.find(({ uid }) => uid === chosenUid));
  const { least, most } = $derived(
    chosen && own.trade ? priceRange(content, ruleset, own.trade, chosen) : { least: 0, most: 0 },
  );
  const prices = $derived(Array.from({ length: most - least + 1 }, (_, step) => String(least + step)));
  const price = $derived(Number(pickedPrice ?? most));

  function choose(uid: number | null): void {
    chosenUid = uid;
    pickedPrice = undefined;
  }

  function obstacle(piece: PieceView): string | null {
    const bar = tradeBar(content, rules, piece);
    if (bar) return t(`ui.market.bar.${bar}`);
    const refusal = offerRefusal(own, { uid: piece.uid, price }, market, ruleset, content);
    return refusal && t(refusal === 'ROUND_LIMIT' ? 'ui.market.noneLeft' : `ui.error.${refusal}`);
  }

  function offer({ uid }: PieceView): void {
    play.send({ t: 'g.offer', uid, price });
    // The button is about to go, and would take the focus with it.
    form.focus();
    choose(null);
  }
</script>

<div class="form stack" tabindex="-1" bind:this={form}>
  <h2 class="subheading">{t('ui.market.fromHand', { count: own.trade?.offersLeft ?? 0 })}</h2>
  <div class="tiles">
    {#each pieces as piece (piece.uid)}
      {const { uid, id, tier, golden } = $derived(piece)}
      {const kind = $derived(isOperator(piece) ? 'chess' : 'item')}
      <PieceTile {kind} {id} {tier} {golden} chosen={uid === chosenUid} onclick={() => choose(uid)}>
        {#if kind === 'chess'}<Wanted {id} />{/if}
      </PieceTile>
    {/each}
  </div>
  {#if !chosen}
    <p class="soft">{t(pieces.length > 0 ? 'ui.market.choose' : 'ui.market.emptyHand')}</p>
  {:else if obstacle(chosen)}
    <p class="problem" role="status">{obstacle(chosen)}</p>
  {:else}
    <div class="terms row" {@attach (row) => void (chosenUid && row.scrollIntoView({ block: 'nearest' }))}>
      <Tabs
        label={t('ui.market.price')}
        tabs={prices}
        nameOf={(each) => (each === '0' ? t('ui.market.gift') : each)}
        bind:tab={() => String(price), (picked) => (pickedPrice = picked)}
      />
      <Button
        look="primary"
        aria-label={t('ui.market.offerNamed', { name: nameOfPiece(chosen) })}
        onclick={() => offer(chosen)}
      >
        {t('ui.market.offer')}
      </Button>
    </div>
    <p class="small-print" role="status">
      {price > 0
        ? t('ui.market.proceeds', { price, net: price - taxOn(rules, price) })
        : t('ui.market.givenAway')}
      {#if own.trade?.paidFor[chosen.uid] !== undefined}{t('ui.market.fixedPrice')}{/if}
    </p>
  {/if}
</div>

<style>
  .form {
    outline: none;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(54px, 4.6rem), 1fr));
    gap: 0.4rem;
  }
  .terms {
    --tab-padding: 0.9rem;
    flex-wrap: wrap;
    scroll-margin: 2rem;
  }
</style>
