<!-- The backup reaches into the workshop and the content, so it loads only when it is opened. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<Button onclick={() => (open = true)}>{t('ui.settings.backup')}</Button>
{#if open}
  {#await import('#web/features/workshop/backup/Backup.svelte')}
    <Dialog title={t('ui.settings.backup')} {onclose}><Waiting label={t('ui.common.loading')} /></Dialog>
  {:then loaded}
    <loaded.default {onclose} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
