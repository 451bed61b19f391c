<!-- A replay that could not be kept stays in memory until the player has said what becomes of it. -->
<script lang="ts">
  import { replayBytes, unsavedReplays } from '#web/lib/state/keep-replays.svelte.ts';
  import { download } from '#web/lib/storage/download.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { updates } from '#web/app/update/updates.svelte.ts';

  const { failed } = unsavedReplays;
  const file = $derived(failed[0]?.match.file);

  $effect(() => updates.heed('work', () => unsavedReplays.underWay + failed.length > 0));

  function save(bytes: Uint8Array<ArrayBuffer>): void {
    download(new File([bytes], 'redoubt-replay.json.gz', { type: 'application/gzip' }));
    failed.shift();
  }
</script>

{#if failed.length > 0}
  <Dialog title={t('ui.replayKept.title')}>
    <p>{t(file ? 'ui.replayKept.unsaved' : 'ui.replayKept.unsent')}</p>
    {#snippet actions()}
      <Button onclick={() => failed.shift()}>{t('ui.replayKept.discard')}</Button>
      <Button onclick={() => failed.shift()?.retry()}>{t('ui.common.retry')}</Button>
      {#if file}
        <Button look="primary" onclick={() => save(replayBytes(file))}>{t('ui.replayKept.download')}</Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
