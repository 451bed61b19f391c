<script lang="ts">
  import { bodyIdOf } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { commit } from '#web/lib/input/controls.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import ItemRules from '../cards/parts/ItemRules.svelte';
  import { getPlay } from '../play-state.svelte.ts';

  const { itemUid, targetUid }: { itemUid: number; targetUid: number } = $props();
  const play = getPlay();
  const item = $derived(pieceByUid(play.view, itemUid));
  const wearer = $derived(pieceByUid(play.view, targetUid));
  const cancel = (): void => void (play.controls.gesture = null);
</script>

{#if item && wearer}
  <Dialog title={t('ui.replace.title')} onclose={cancel}>
    <p>
      {t('ui.replace.body', {
        operator: nameOf('operator', bodyIdOf(wearer)),
        item: nameOf('item', item.id),
      })}
    </p>
    <ItemRules id={item.id} golden={item.golden} />
    {#each wearer.items ?? [] as worn (worn.uid)}
      <div class="well">
        <ItemRules id={worn.id} golden={worn.golden} />
        <Button
          look="danger"
          aria-label={t('ui.replace.destroy', { item: word(nameOf('item', worn.id)) })}
          onclick={() =>
            commit(play.controls, play, { t: 'g.equip', itemUid, targetUid, replaceUid: worn.uid })}
        >
          {t('ui.piece.destroy')}
        </Button>
      </div>
    {/each}
    {#snippet actions()}
      <Button autofocus onclick={cancel}>{t('ui.common.cancel')}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: 0.6rem;
    padding: 0.6rem;
  }
</style>
