<script lang="ts">
  import type { RoomState } from '#room/protocol/index.ts';
  import type { Session } from '#web/state/session.svelte.ts';
  import { t } from '#web/text/wording.ts';
  import Button from '#web/ui/Button.svelte';
  import Corner from '#web/ui/Corner.svelte';
  import Screen from '#web/ui/Screen.svelte';
  import SeatFace from '#web/ui/SeatFace.svelte';
  import Sheet from '#web/ui/Sheet.svelte';

  const { session, room }: { session: Session; room: RoomState } = $props();
  let starting = $state(false);

  async function start(): Promise<void> {
    starting = true;
    await session.ask({ t: 'room.start' });
    starting = false;
  }
</script>

<Screen name="room" dim>
  <Corner label={t('ui.room.leave')} onexit={() => session.leave()} latencyMs={session.latencyMs} />
  <Sheet
    title={t('ui.room.title', { code: room.code })}
    subtitle={t('ui.game', { mode: t(`ui.mode.${room.mode}`), level: t(`ui.difficulty.${room.difficulty}`) })}
    width={36}
  >
    <ul>
      {#each room.seats.filter((seat) => seat !== null) as { seat, name, playerId } (seat)}
        <li>
          <SeatFace {seat} />
          <bdi>{name}</bdi>
          {#if playerId === room.hostId}<small>{t('ui.room.host')}</small>{/if}
        </li>
      {/each}
    </ul>
    <p>{t('ui.room.saved')}</p>
    {#snippet footer()}
      <Button size="large" look="primary" disabled={starting} onclick={start}>{t('ui.room.start')}</Button>
    {/snippet}
  </Sheet>
</Screen>

<style>
  ul {
    display: flex;
    justify-content: center;
    gap: 0.8rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 9.5rem auto / 11rem;
    overflow: hidden;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: var(--paper);
    color: var(--text-on-paper);
  }
  bdi {
    padding: 0.4rem 0.4rem 0.5rem;
    font: 700 1.5rem / 1.1 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  small {
    position: absolute;
    padding: 0.3rem 0.5rem;
    border-radius: 0 0 var(--radius-m);
    background: var(--ink);
    color: var(--lamp);
  }
  p {
    margin-top: 0.9rem;
    color: var(--text-soft);
    text-align: center;
  }
</style>
