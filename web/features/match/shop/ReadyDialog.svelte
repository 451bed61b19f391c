<script lang="ts">
  import { content } from '#data/index.ts';
  import type { PrivateView } from '#sim/match/index.ts';
  import { commit } from '#web/lib/input/controls.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { forfeits } from '../prep-rules.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const { fundsLost, picksLost } = $derived(forfeits(own, content));
  const alone = $derived(play.match.players.length === 1);
  const close = (): void => void (play.confirmingReady = false);

  function confirm(): void {
    close();
    commit(play.controls, play, { t: 'g.ready', ready: true });
  }
</script>

<Dialog title={t(alone ? 'ui.ready.title' : 'ui.ready.teamTitle')} onclose={close}>
  {#if fundsLost > 0}<p>{t('ui.ready.funds', { count: fundsLost })}</p>{/if}
  {#if picksLost > 0}<p>{t('ui.ready.picks', { count: picksLost })}</p>{/if}
  {#snippet actions()}
    <Button onclick={close}>{t('ui.ready.stay')}</Button>
    <Button look="frost" autofocus onclick={confirm}>{t(alone ? 'ui.ready.go' : 'ui.ready.teamGo')}</Button>
  {/snippet}
</Dialog>
