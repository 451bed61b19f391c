<!-- On the card of a selected hand piece: the way to offer it, or to take its offer back. -->
<script lang="ts">
  import { commit } from '#web/lib/input/controls.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyHint from '#web/lib/ui/KeyHint.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { uid }: { uid: number } = $props();
  const play = getPlay();
  const offer = $derived(play.match.market.find((open) => open.uid === uid));
</script>

{#if offer}
  <Button onclick={() => commit(play.controls, play, { t: 'g.withdraw', offerId: offer.offerId })}>
    <Icon name="market" />{t('ui.market.withdraw')}
  </Button>
{:else}
  <Button onclick={() => play.openMarket()}>
    <Icon name="market" />{t('ui.market.offer')}<KeyHint action="market" />
  </Button>
{/if}
