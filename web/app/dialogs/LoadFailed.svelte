<!-- A browser remembers a failed import, so only a reload can try again. If a deploy took the file, it needs no click. -->
<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { updates } from '#web/app/update/updates.svelte.ts';

  $effect(() => updates.heed('stuck', () => true));
</script>

{#await updates.check() then}
  {const cause = $derived(updates.isPending ? 'updating' : 'loadFailed')}
  <Dialog title={t(`ui.${cause}.title`)}>
    <p>{t(`ui.${cause}.body`)}</p>
    {#snippet actions()}
      <Button look="primary" onclick={() => location.reload()}>{t('ui.common.reload')}</Button>
    {/snippet}
  </Dialog>
{/await}
