<script lang="ts">
  import type { Session } from '#web/state/session.svelte.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Corner from '#web/ui/Corner.svelte';
  import Dialog from '#web/ui/Dialog.svelte';

  const { session }: { session: Session } = $props();
  let asking = $state(false);

  function abandon(): void {
    asking = false;
    void session.leave();
  }
</script>

<Corner label={t('ui.exit.label')} onexit={() => (asking = true)} latencyMs={session.latencyMs} />
{#if asking}
  <Dialog title={t('ui.exit.title')} onclose={() => (asking = false)}>
    <p>{t('ui.exit.body')}</p>
    {#snippet actions()}
      <Button onclick={() => (asking = false)}>{t('ui.exit.stay')}</Button>
      <Button look="danger" onclick={abandon}>{t('ui.exit.abandon')}</Button>
    {/snippet}
  </Dialog>
{/if}
