<!-- The seats' dialog. It also opens by itself, to tell a spectator what has become of their seat or request. -->
<script lang="ts" module>
  /** Outlives a change of screen, so that news which was closed stays closed. */
  let dismissed = $state<string | null>(null);
</script>

<script lang="ts">
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { ownPlace } from './seat-state.ts';

  const { session, open, onclose }: { session: Session; open: boolean; onclose: () => void } = $props();
  const news = $derived.by(() => {
    const { ask, refused, lostSeat } = ownPlace(session) ?? {};
    return ask || refused || lostSeat ? JSON.stringify([ask, refused, lostSeat]) : null;
  });

  $effect(() => {
    if (news !== dismissed) dismissed = null;
  });

  function close(): void {
    dismissed = news;
    onclose();
  }
</script>

<!-- It could load late, and cover the dialog that says why the session has ended. -->
{#if !session.ending && (open || (news !== null && news !== dismissed))}
  <LazyDialog
    title={t('ui.seats.title')}
    load={() => import('./SeatsDialog.svelte')}
    props={{ session, onclose: close }}
  />
{/if}
