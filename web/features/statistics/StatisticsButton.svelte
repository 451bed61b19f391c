<!-- The pages, their database and the content load only when it is pressed. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<Button size="square" aria-label={t('ui.common.statistics')} onclick={() => (open = true)}>
  <Icon name="chart" />
</Button>
{#if open}
  {#await import('./Statistics.svelte')}
    <Dialog title={t('ui.common.statistics')} {onclose}><Waiting label={t('ui.common.loading')} /></Dialog>
  {:then statistics}
    <statistics.default {onclose} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
