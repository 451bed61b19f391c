<!-- A browser remembers a failed import, so only a reload can try again. The seat is kept. -->
<script lang="ts">
  import { t } from '#web/text/translator.ts';
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';
</script>

<Dialog title={t('ui.loadFailed.title')}>
  <p>{t('ui.loadFailed.body')}</p>
  {#snippet actions()}
    <Button look="primary" onclick={() => location.reload()}>{t('ui.common.reload')}</Button>
  {/snippet}
</Dialog>
