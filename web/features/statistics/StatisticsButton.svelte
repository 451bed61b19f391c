<!-- The pages, their database and the content load only when it is pressed. -->
<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';

  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<IconButton icon="cup" label={t('ui.common.profile')} onclick={() => (open = true)} />
{#if open}
  <LazyDialog title={t('ui.common.profile')} load={() => import('./Statistics.svelte')} props={{ onclose }} />
{/if}
