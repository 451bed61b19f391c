<!-- A consumable that was dropped on the wrong operator cannot be had back, so it asks. -->
<script lang="ts">
  import { bodyIdOf } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { commit } from '#web/lib/input/controls.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import ItemRules from '../cards/parts/ItemRules.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { itemUid, targetUid }: { itemUid: number; targetUid: number } = $props();
  const play = getPlay();
  const item = $derived(pieceByUid(play.view, itemUid));
  const target = $derived(pieceByUid(play.view, targetUid));
  const cancel = (): void => void (play.controls.gesture = null);
  const use = (): void => commit(play.controls, play, { t: 'g.equip', itemUid, targetUid });
</script>

{#if item && target}
  <Dialog title={t('ui.use.title', { item: nameOf('item', item.id) })} onclose={cancel}>
    <p>{t('ui.use.body', { operator: nameOf('operator', bodyIdOf(target)) })}</p>
    <ItemRules id={item.id} golden={item.golden} />
    {#snippet actions()}
      <Button onclick={cancel}>{t('ui.common.cancel')}</Button>
      <Button look="primary" autofocus onclick={use}>{t('ui.use.go')}</Button>
    {/snippet}
  </Dialog>
{/if}
