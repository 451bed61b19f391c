<script lang="ts">
  import { currentQuestion } from '#web/lib/state/question.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  const question = $derived(currentQuestion());
</script>

{#each question ? [question] : [] as shown (shown)}
  <Dialog title={t(`${shown.key}.title`, shown.params)} onclose={() => shown.answer(false)}>
    <p>{t(`${shown.key}.body`, shown.params)}</p>
    {#snippet actions()}
      <Button onclick={() => shown.answer(false)}>{t('ui.common.cancel')}</Button>
      <Button look="danger" onclick={() => shown.answer(true)}>{t(`${shown.key}.confirm`)}</Button>
    {/snippet}
  </Dialog>
{/each}
