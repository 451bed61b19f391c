<!-- What can be done with the selected piece, beside it. -->
<script lang="ts">
  import { commit } from '#web/lib/input/controls.ts';
  import { spotOf } from '#web/lib/input/pieces.ts';
  import { retreatSelected, selectedPiece, sellSelected } from '#web/lib/input/selection.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import OfferAction from '../market/OfferAction.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
  const { controls } = play;
  // Not while a finger is still down on the piece, or its release could land on a button.
  const piece = $derived(play.canAct && !controls.gesture ? selectedPiece(controls, play) : null);
  const spot = $derived(piece && spotOf(play.view, piece.uid));
  const at = $derived(spot && play.locate(spot));
</script>

{#if piece && at}
  <div style:left="{at.x}px" style:top="{at.y + Math.max(18, at.tileSize * 0.36)}px">
    {#if spot?.area === 'board'}
      <Button onclick={() => retreatSelected(controls, play)}>
        <Icon name="retreat" />{t('ui.piece.retreat')}<KeyHint action="retreat" />
      </Button>
    {/if}
    {#if spot?.area === 'hand' && piece.kind !== 'token' && play.match.ruleset.market}
      <OfferAction uid={piece.uid} />
    {/if}
    {#if piece.kind === 'chess'}
      <Button look="danger" onclick={() => sellSelected(controls, play)}>
        <Icon name="funds" />{t('ui.piece.sell', { price: play.match.ruleset.shopRules.sellPrice })}<KeyHint
          action="sell"
        />
      </Button>
    {:else if piece.kind === 'item'}
      <Button look="danger" onclick={() => commit(controls, play, { t: 'g.destroy', uid: piece.uid })}>
        <Icon name="destroy" />{t('ui.piece.destroy')}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    position: fixed;
    display: flex;
    gap: 0.3rem;
    translate: -50%;
  }
</style>
