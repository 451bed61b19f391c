<!-- The room's next match, from the result. It is the room's ready mark, and the host's starts it once all are in. -->
<script lang="ts">
  import type { RoomState } from '#protocol/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';

  const { session, room }: { session: Session; room: RoomState } = $props();
  const humans = $derived(room.seats.flatMap((member) => (member && !member.isBot ? member : [])));
  const own = $derived(humans.find(({ playerId }) => playerId === session.playerId));
  const others = $derived(humans.filter((member) => member !== own));
  const allAreIn = $derived(others.every(({ ready, connected }) => ready && connected));
  const count = $derived(humans.filter(({ ready }) => ready).length);
  const isDue = $derived(session.isHost && own?.ready === true && others.length > 0 && allAreIn);
  let isStarting = $state(false);

  async function start(): Promise<void> {
    isStarting = true;
    await session.ask({ t: 'room.start' });
    isStarting = false;
  }

  function press(): void {
    // A new day has another setup and one attempt, which the room shows before it is spent.
    if (room.daily?.counts) session.results.shown?.dismiss();
    else if (session.isHost && allAreIn) void start();
    else void session.ask({ t: 'room.ready', ready: !own?.ready });
  }

  $effect(() => {
    if (isDue) queueMicrotask(start);
  });
</script>

<Button
  size="large"
  look={own?.ready ? 'frost' : 'primary'}
  disabled={isStarting}
  aria-pressed={others.length > 0 ? own?.ready : undefined}
  onclick={press}
>
  {#if own?.ready}<Icon name="check" />{/if}
  <span>
    {t('ui.debrief.again')}
    {#if others.length > 0 && count > 0}
      <small>{t('ui.debrief.in', { ready: count, total: humans.length })}</small>
    {:else if room.daily && !room.daily.counts}
      <small>{t('ui.debrief.unranked')}</small>
    {/if}
  </span>
</Button>

<style>
  small {
    display: block;
    color: inherit;
    font-size: var(--text-s);
    letter-spacing: 0;
    text-transform: none;
  }
</style>
