<!-- What can be done with the selected piece. It is part of the piece's card, so that it lies over nothing else. -->
<script lang="ts">
  import { spotOf } from '#web/lib/input/pieces.ts';
  import { retreatSelected, saleIsArmed, selectedPiece, sellSelected } from '#web/lib/input/selection.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import OfferAction from '../market/OfferAction.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
  const { controls } = play;
  const piece = $derived(play.canAct ? selectedPiece(controls, play) : null);
  const area = $derived(piece && spotOf(play.view, piece.uid)?.area);
  const armed = $derived(saleIsArmed(controls));
  const label = $derived.by(() => {
    if (armed) return t('ui.shop.confirm');
    if (piece?.kind === 'item') return t('ui.piece.destroy');
    return t('ui.piece.sell', { price: play.match.ruleset.shopRules.sellPrice });
  });
</script>

{#if piece && (area === 'board' || piece.kind !== 'token')}
  <div class={{ armed }} data-piece-actions>
    {#if area === 'board'}
      <Button onclick={() => retreatSelected(controls, play)}>
        <Icon name="retreat" />{t('ui.piece.retreat')}<KeyHint action="retreat" />
      </Button>
    {:else if area === 'hand' && play.match.ruleset.market}
      <OfferAction uid={piece.uid} />
    {/if}
    {#if piece.kind !== 'token'}
      <Button look="danger" aria-pressed={armed} onclick={() => sellSelected(controls, play)}>
        <Icon name={piece.kind === 'chess' ? 'funds' : 'destroy'} /><span aria-live="polite">{label}</span>
        <KeyHint action="sell" />
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.3rem;
    padding: 0.2rem 0.2rem 0.35rem;
  }
  div > :global(button.button) {
    flex: 1 1 0;
    min-width: max-content;
    gap: 0.25rem;
    padding-inline: 0.3rem;
  }
  .armed > :global(button.danger) {
    box-shadow: 0 0 0 0.2rem var(--paper);
  }
</style>
