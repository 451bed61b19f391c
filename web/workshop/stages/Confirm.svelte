<!-- Asks before a saved stage is lost. -->
<script lang="ts">
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';
  import { t } from '../wording.ts';

  interface Props {
    action: 'replace' | 'delete';
    name: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  const { action, name, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Dialog title={t(`ui.stages.${action}.title`)} {onclose}>
  <p>{t(`ui.stages.${action}.body`, { name })}</p>
  {#snippet actions()}
    <Button onclick={onclose}>{t('ui.common.cancel')}</Button>
    <Button look="danger" onclick={confirm}>{t(`ui.stages.${action}.confirm`)}</Button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
