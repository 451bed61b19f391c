<script lang="ts">
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import KeysDialog from './KeysDialog.svelte';

  let open = $state(false);
</script>

<Button onclick={() => (open = true)}>{t('ui.keys.title')}</Button>
{#if open}<KeysDialog onclose={() => (open = false)} />{/if}
