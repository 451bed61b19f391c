<!-- In place of the chat field, where only quick phrases may be sent. -->
<script lang="ts">
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';

  const { onphrases }: { onphrases: () => void } = $props();
</script>

<div class="row">
  <p class="small-print">{t('ui.public.phrasesOnly')}</p>
  <Button look="primary" onclick={onphrases}>{t('ui.public.pickPhrase')}</Button>
</div>

<style>
  p {
    flex: 1;
  }
</style>
