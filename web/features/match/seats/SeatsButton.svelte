<!-- Opens the seats: for a spectator who could take one, and for the host only while somebody asks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { text } from '#sim/text.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { aiSeats, askers, ownPlace } from './seat-state.ts';

  const { session, onclick }: { session: Session; onclick: () => void } = $props();
  const waiting = $derived(askers(session));
  const count = $derived(waiting.length);
  let announced: string[] = [];

  $effect(() => {
    for (const { playerId, name } of waiting) {
      if (!announced.includes(playerId))
        untrack(() => toasts.show('info', text('ui.seats.news.asks', { name })));
    }
    announced = waiting.map(({ playerId }) => playerId);
  });
</script>

{#if count > 0}
  <IconButton icon="team" look="primary" label={t('ui.seats.requests', { count })} data-urgent {onclick} />
{:else if session.spectating && aiSeats(session).length > 0}
  <IconButton
    icon={ownPlace(session)?.ask ? 'wait' : 'team'}
    look="frost"
    label={t('ui.seats.take')}
    {onclick}
  />
{/if}
