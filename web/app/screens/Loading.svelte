<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';

  const { oncancel }: { oncancel?: () => void } = $props();
</script>

<Screen name="loading" dim>
  {#if oncancel}<Corner label={t('ui.common.toTitle')} onexit={oncancel} />{/if}
  <Waiting />
</Screen>
