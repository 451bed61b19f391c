<script lang="ts">
  import { content } from '#data/index.ts';
  import { itemEffects, lookup } from '#sim/content.ts';
  import { describeAll } from '#sim/effects/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import CardHead from './parts/CardHead.svelte';
  import { itemUse, pieceName } from './parts/names.ts';
  import Picture from './parts/Picture.svelte';
  import Rules from './parts/Rules.svelte';

  const { id, golden }: { id: string; golden: boolean } = $props();
  const item = $derived(lookup(content.items, id));
</script>

<CardHead name={pieceName('item', id, golden)}>
  {#snippet picture()}<Picture kind="item" {id} tier={item.tier} {golden} />{/snippet}
  <p>{t(`ui.card.item.${itemUse(item)}.hint`)}</p>
</CardHead>
<Rules heading={t('ui.card.effect')} texts={describeAll(itemEffects(item, golden))} />
{#if item.merged && !golden}<Rules
    heading={t('ui.card.whenMerged')}
    texts={describeAll(item.merged)}
    faded
  />{/if}
