<!-- The card of an offered piece, as it would be in this player's hand. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { choiceOf, tierAndKitFor, type MarketOffer, type PrivateView } from '#sim/match/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import ItemCard from '../cards/ItemCard.svelte';
  import OperatorCard from '../cards/OperatorCard.svelte';
  import { cardStats } from '../forecast.ts';
  import { getPlay } from '../play-state.svelte.ts';

  const { own, offer, onclose }: { own: PrivateView; offer: MarketOffer; onclose: () => void } = $props();
  const play = getPlay();
  const { kind, id, golden } = $derived(offer);
  // No owned piece has the uid 0, so it is judged as a plain copy on its own.
  const piece = $derived({ uid: 0, kind, id, golden, ...tierAndKitFor(content, own, offer) });
  const stats = $derived(kind === 'chess' ? cardStats(content, play.match, own, piece) : null);
</script>

<Dialog title={t('ui.market.onOffer')} {onclose}>
  <!-- The keyboard scrolls only what has the focus. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="stack loose" tabindex="0">
    {#if kind === 'item'}
      <ItemCard {id} {golden} />
    {:else if stats}
      <OperatorCard choice={choiceOf(content, piece)} tier={piece.tier} {stats} bonds={own.bonds} />
    {/if}
  </div>
</Dialog>
