<!-- Says why play cannot go on in this tab, and offers the way forward. -->
<script lang="ts">
  import type { Seat } from '#web/state/seats.ts';
  import type { Session } from '#web/state/session.svelte.ts';
  import { t } from '#web/text/translator.ts';
  import Button from '#web/ui/Button.svelte';
  import Dialog from '#web/ui/Dialog.svelte';

  interface Props {
    session: Session;
    ontake: (seat: Seat) => void;
    ontitle: () => void;
  }

  const { session, ontake, ontitle }: Props = $props();
  const { ending, seat, outdated } = $derived(session);
</script>

{#if ending && ending !== 'left'}
  <Dialog title={t(`ui.ending.${ending}.title`)}>
    <p>{t(`ui.ending.${ending}.body`)}</p>
    {#snippet actions()}
      <Button onclick={ontitle}>{t('ui.common.toTitle')}</Button>
      {#if ending === 'elsewhere' && seat}
        <Button look="primary" onclick={() => ontake(seat)}>{t('ui.ending.elsewhere.take')}</Button>
      {/if}
    {/snippet}
  </Dialog>
{:else if outdated}
  <Dialog title={t('ui.outdated.title')}>
    <p>{t('ui.outdated.body')}</p>
    {#snippet actions()}
      <Button look="primary" onclick={() => location.reload()}>{t('ui.common.reload')}</Button>
    {/snippet}
  </Dialog>
{/if}
