<script lang="ts">
  import { content } from '#data/index.ts';
  import { commit } from '#web/input/controls.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { forfeits } from '../prep-rules.ts';

  const play = getPlay();
  const { fundsLost, picksLost } = $derived(forfeits(play.view, content));
  const close = (): void => void (play.confirmingReady = false);

  function confirm(): void {
    close();
    commit(play.controls, play, { t: 'g.ready', ready: true });
  }
</script>

<Dialog title={t('ui.ready.title')} onclose={close}>
  {#if fundsLost > 0}<p>{t('ui.ready.funds', { count: fundsLost })}</p>{/if}
  {#if picksLost > 0}<p>{t('ui.ready.picks', { count: picksLost })}</p>{/if}
  {#snippet actions()}
    <Button onclick={close}>{t('ui.ready.stay')}</Button>
    <Button look="frost" autofocus onclick={confirm}>{t('ui.ready.go')}</Button>
  {/snippet}
</Dialog>
