<!-- Every seat that this browser can return to. -->
<script lang="ts">
  import type { KeptSeat } from '#web/lib/state/seats.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { seatWords } from './seat-words.ts';

  const { seats, onresume }: { seats: readonly KeptSeat[]; onresume: (seat: KeptSeat) => void } = $props();
  let open = $state(false);
  const dates = $derived(
    new Intl.DateTimeFormat(t('language.formats'), {
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: 'numeric',
    }),
  );
</script>

<Button onclick={() => (open = true)}>{t('ui.title.allSeats', { seats: seats.length })}</Button>
{#if open}
  <Dialog title={t('ui.title.seats')} onclose={() => (open = false)}>
    {#each seats as seat (seat.token)}
      <Button onclick={() => onresume(seat)}>
        <span>{seatWords(seat)}</span> <small>{dates.format(seat.heldAt)}</small>
      </Button>
    {/each}
  </Dialog>
{/if}

<style>
  span {
    flex: auto;
    text-align: start;
    white-space: normal;
  }
  small {
    color: inherit;
  }
</style>
