<!-- The Loadout screen and all the content load only when it is opened. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';

  const { inMatch = false }: { inMatch?: boolean } = $props();
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<Button onclick={() => (open = true)}><Icon name="fight" />{t('ui.common.loadout')}</Button>
{#if open}
  {#await import('./Loadout.svelte')}
    <Dialog title={t('ui.common.loadout')} {onclose}><Waiting label={t('ui.common.loading')} /></Dialog>
  {:then screen}
    <screen.default {inMatch} {onclose} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
