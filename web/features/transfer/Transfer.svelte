<!-- Both ends of a move to another device. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Entry } from '#web/lib/state/entry.ts';
  import { existingKey } from '#web/lib/state/player-key.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { linked } from '#web/lib/state/transfer-link.svelte.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { seatToCarry } from './carried.ts';
  import EnterCode from './EnterCode.svelte';
  import MakeCode from './MakeCode.svelte';
  import { t } from './wording.ts';

  interface Props {
    session: Session | null;
    onenter: (entry: Entry) => void;
    onclose: () => void;
  }

  const { session, onenter, onclose }: Props = $props();
  const seat = $derived(seatToCarry(session));
  const hasKey = existingKey() !== null;
  let showsCode = $state(false);

  // The room's own word that the seat has moved takes this dialog's place.
  $effect(() => {
    if (session?.ending === 'moved' && !linked.code) onclose();
  });
  onDestroy(() => (linked.code = ''));
</script>

<Dialog title={t('ui.settings.transfer')} {onclose}>
  {#if (hasKey || seat) && !linked.code}<MakeCode {seat} bind:showsCode />{/if}
  {#if linked.code || !(session || showsCode)}
    <EnterCode
      onmoved={(entry) => {
        if (entry) onenter(entry);
        onclose();
      }}
    />
  {/if}
  <p class="small-print">{t('ui.transfer.backup')}</p>
</Dialog>
