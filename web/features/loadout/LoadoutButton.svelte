<!-- The Loadout screen and all the content load only when it is opened. -->
<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';

  const { inMatch = false }: { inMatch?: boolean } = $props();
  let open = $state(false);
  const onclose = (): void => void (open = false);
</script>

<Button onclick={() => (open = true)}><Icon name="fight" />{t('ui.common.loadout')}</Button>
{#if open}
  <LazyDialog
    title={t('ui.common.loadout')}
    load={() => import('./Loadout.svelte')}
    props={{ inMatch, onclose }}
  />
{/if}
