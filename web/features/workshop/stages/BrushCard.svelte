<script lang="ts">
  import type { StageDef } from '#sim/stage.ts';
  import { text } from '#sim/text.ts';
  import CardHead from '#web/features/match/cards/parts/CardHead.svelte';
  import Rules from '#web/features/match/cards/parts/Rules.svelte';
  import TileCard from '#web/features/match/cards/TileCard.svelte';
  import { t } from '../wording.ts';
  import { isPlain, tileName } from './names.ts';
  import type { Brush } from './painting.ts';
  import { pictureUrl } from './tile-pictures.ts';

  const { brush, stage }: { brush: Brush; stage: StageDef } = $props();
</script>

<div>
  {#if isPlain(brush)}
    <CardHead name={tileName(brush)}>
      {#snippet picture()}<img src={pictureUrl(brush)} alt="" draggable="false" />{/snippet}
    </CardHead>
    <Rules heading={t('ui.card.effect')} texts={[text(`ui.stages.plain.${brush}.rule`)]} />
  {:else}
    <TileCard {stage} features={[brush]} />
  {/if}
  {#if brush === 'crate' || brush === 'blower'}<p class="small-print">{t('ui.stages.again')}</p>{/if}
</div>

<style>
  div {
    display: grid;
    gap: 0.5rem;
  }
  img {
    width: 100%;
  }
  @media (--phone) {
    div :global(header .picture) {
      width: 34px;
      min-height: 34px;
    }
    div :global(h3) {
      display: none;
    }
  }
</style>
