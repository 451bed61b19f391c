<!-- The pages, their database and the content load only when it is pressed. -->
<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<IconButton icon="chart" label={t('ui.common.statistics')} onclick={() => (open = true)} />
{#if open}
  <LazyDialog
    title={t('ui.common.statistics')}
    load={() => import('./Statistics.svelte')}
    props={{ onclose }}
  />
{/if}
