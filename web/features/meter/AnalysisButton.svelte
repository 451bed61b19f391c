<!-- The analysis is part of the workshop, and loads only when it is opened. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import type LiveAnalysis from '#web/features/workshop/analysis/LiveAnalysis.svelte';

  const props: Omit<ComponentProps<typeof LiveAnalysis>, 'onclose'> = $props();
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<Button onclick={() => (open = true)}><Icon name="map" />{t('ui.analysis.title')}</Button>
{#if open}
  {#await import('#web/features/workshop/analysis/LiveAnalysis.svelte')}
    <Dialog title={t('ui.analysis.title')} {onclose}><Waiting label={t('ui.common.loading')} /></Dialog>
  {:then analysis}
    <analysis.default {...props} {onclose} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
