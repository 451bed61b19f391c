<script lang="ts">
  import { t } from '#web/text/translator.ts';
  import Corner from '#web/ui/Corner.svelte';
  import Screen from '#web/ui/Screen.svelte';
  import Waiting from '#web/ui/Waiting.svelte';

  const { oncancel }: { oncancel?: () => void } = $props();
</script>

<Screen name="loading" dim>
  {#if oncancel}<Corner label={t('ui.common.toTitle')} onexit={oncancel} />{/if}
  <Waiting label={t('ui.common.loading')} />
</Screen>
