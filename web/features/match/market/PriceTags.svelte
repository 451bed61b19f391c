<!-- Marks the hand pieces that are on offer. -->
<script lang="ts">
  import { spotOf } from '#web/lib/input/pieces.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
</script>

{#each play.camera === 'pen' ? [] : play.match.market as { offerId, uid, price } (offerId)}
  {const spot = $derived(spotOf(play.view, uid))}
  {const at = $derived(spot && play.locate(spot))}
  {#if at}
    <b aria-hidden="true" style:left="{at.x}px" style:top="{at.y}px"><Icon name="market" />{price}</b>
  {/if}
{/each}

<style>
  b {
    position: fixed;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 0 0.3em;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: var(--lamp);
    color: var(--ink);
    font-size: var(--text-s);
    pointer-events: none;
    translate: -20% -50%;
  }
</style>
