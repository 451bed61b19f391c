<script lang="ts">
  import { content } from '#data/index.ts';
  import type { PrivateView } from '#sim/match/index.ts';
  import { commit } from '#web/lib/input/controls.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { getPlay } from '../play-state.svelte.ts';
  import { readyWarnings } from '../prep-rules.ts';

  const { own }: { own: PrivateView } = $props();
  const play = getPlay();
  const alone = $derived(play.match.players.length === 1);
  const close = (): void => void (play.confirmingReady = false);

  function confirm(): void {
    close();
    commit(play.controls, play, { t: 'g.ready', ready: true });
  }
</script>

<Dialog title={t(alone ? 'ui.ready.title' : 'ui.ready.teamTitle')} onclose={close}>
  {#each readyWarnings(own, content) as warning (warning.key)}<p>{word(warning)}</p>{/each}
  {#snippet actions()}
    <Button onclick={close}>{t('ui.ready.stay')}</Button>
    <Button look="frost" autofocus onclick={confirm}>{t(alone ? 'ui.ready.go' : 'ui.ready.teamGo')}</Button>
  {/snippet}
</Dialog>
