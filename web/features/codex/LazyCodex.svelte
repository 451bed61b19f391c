<!-- The Codex and all the content load only when it is opened. -->
<script lang="ts">
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { t } from '#web/lib/text/translator.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

{#await import('./Codex.svelte')}
  <Dialog title={t('ui.common.codex')} {onclose}><Waiting label={t('ui.common.loading')} /></Dialog>
{:then codex}
  <codex.default {onclose} />
{:catch}
  <LoadFailed />
{/await}
