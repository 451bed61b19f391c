<!-- The picture is drawn before Share can be pressed, since a share sheet opens only during a gesture. -->
<script lang="ts">
  import type { ResultView } from '#sim/match/index.ts';
  import { download } from '#web/lib/storage/download.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import { t } from '../wording.ts';
  import { captionsOf } from './captions.ts';
  import { drawPicture } from './draw.ts';
  import { canShareFile, shareFile } from './share-file.ts';

  const { result, viewerId, onclose }: { result: ResultView; viewerId: string; onclose: () => void } =
    $props();
  const captions = $derived(captionsOf(result, viewerId));
  let picture = $state.raw<File | 'failed'>();
  const file = $derived(picture instanceof File ? picture : null);
  const isShareable = $derived(file !== null && canShareFile(file));

  $effect(() => {
    drawPicture(captions).then(
      (drawn) => (picture = drawn),
      () => (picture = 'failed'),
    );
  });

  function preview(image: HTMLImageElement): (() => void) | undefined {
    if (!file) return;
    const url = URL.createObjectURL(file);
    image.src = url;
    return () => URL.revokeObjectURL(url);
  }
</script>

<Dialog title={t('ui.result.picture')} wide {onclose}>
  {#if file}
    <img alt={t('profile.picture.alt', { outcome: captions.outcome })} {@attach preview} />
  {:else if picture === 'failed'}
    <p class="problem" role="alert">{t('profile.picture.failed')}</p>
  {:else}
    <Waiting />
  {/if}
  {#snippet actions()}
    <Button look={isShareable ? 'plain' : 'primary'} disabled={!file} onclick={() => file && download(file)}>
      {t('profile.picture.save')}
    </Button>
    {#if file && isShareable}
      <Button look="primary" onclick={() => shareFile(file)}>{t('profile.picture.share')}</Button>
    {/if}
  {/snippet}
</Dialog>

<style>
  img {
    justify-self: center;
    max-width: 100%;
    /* What the dialog's title and buttons leave. */
    max-height: calc(100dvh - 9rem - 56px);
    border-radius: var(--radius-m);
  }
</style>
