<script lang="ts">
  import Spectators from '#web/app/screens/room/Spectators.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session }: { session: Session } = $props();
  const count = $derived(session.room?.spectators.length ?? 0);
  let open = $state(false);

  $effect(() => {
    if (count === 0) open = false;
  });
</script>

{#if count > 0}
  <Button size="square" aria-label={t('ui.watch.spectators', { count })} onclick={() => (open = true)}>
    <Icon name="watch" /><small>{count}</small>
  </Button>
{/if}
{#if open}
  <Dialog title={t('ui.room.spectators')} onclose={() => (open = false)}><Spectators {session} /></Dialog>
{/if}

<style>
  small {
    position: absolute;
    right: 0.2rem;
    bottom: 0.3rem;
    color: var(--text);
  }
</style>
