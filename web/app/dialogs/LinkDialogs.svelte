<!-- Says why play cannot go on in this tab, and offers the way forward. -->
<script lang="ts">
  import type { Entry } from '#web/lib/state/entry.ts';
  import { recentCodes } from '#web/lib/state/recent-codes.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';

  interface Props {
    session: Session;
    onenter: (entry: Entry) => void;
    ontitle: () => void;
  }

  const { session, onenter, ontitle }: Props = $props();
  const { ending, seat, result } = $derived(session);
</script>

{#if ending && ending !== 'left' && !result}
  <Dialog title={t(`ui.ending.${ending}.title`)}>
    <p>{t(`ui.ending.${ending}.body`)}</p>
    {#snippet actions()}
      <Button onclick={ontitle}>{t('ui.common.toTitle')}</Button>
      {#if ending === 'elsewhere' && seat}
        <Button look="primary" onclick={() => onenter({ way: 'resume', seat, claim: 'take' })}>
          {t('ui.ending.elsewhere.take')}
        </Button>
      {:else if ending === 'gone' && seat && recentCodes().includes(seat.code)}
        <Button look="primary" onclick={() => onenter({ way: 'join', name: seat.name, code: seat.code })}>
          {t('ui.ending.gone.join')}
        </Button>
      {/if}
    {/snippet}
  </Dialog>
{/if}
