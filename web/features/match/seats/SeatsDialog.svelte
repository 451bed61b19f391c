<!-- Who holds each seat. The host answers requests and gives seats to the AI here, and a spectator asks for one. -->
<script lang="ts">
  import type { PublicPlayer } from '#sim/match/index.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';
  import { aiSeats, askers, ownPlace } from './seat-state.ts';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();
  const players = $derived(session.publicView?.players.filter(({ status }) => status !== 'left') ?? []);
  const own = $derived(ownPlace(session));
  const host = $derived(players.find(({ playerId }) => playerId === session.room?.hostId));
  const startsTimers = $derived(
    session.room?.house.timers !== 'off' && players.filter(({ isBot }) => !isBot).length === 1,
  );
  /** A toast would lie behind the dialog. */
  let problem = $state<string | null>(null);
  let chosenId = $state<string | null>(null);
  const mayUnseat = (player: PublicPlayer): boolean =>
    session.isHost && !session.room?.daily && player !== host && !player.isBot && player.alive;
  const chosen = $derived(players.find((player) => player.playerId === chosenId && mayUnseat(player)));

  const aiName = (wanted: number | null = null): string =>
    aiSeats(session).find(({ seat }) => seat === (wanted ?? seat))?.name ?? '';

  function stateOf({ alive, connected, lp, bandId }: PublicPlayer): string {
    if (!alive) return t('ui.seats.out');
    if (!connected) return t('ui.seats.offline');
    return bandId ? t('ui.result.lp', { lp }) : '';
  }

  async function send(...request: Parameters<Session['request']>): Promise<boolean> {
    const reply = await session.request(...request);
    problem = reply === 'OK' ? null : reply;
    return reply === 'OK';
  }

  async function answer(playerId: string, accept: boolean): Promise<void> {
    if ((await send({ t: 'room.answerAsk', playerId, accept })) && askers(session).length === 0) onclose();
  }

  async function unseat({ playerId }: PublicPlayer): Promise<void> {
    chosenId = null;
    if (await send({ t: 'room.seatToAi', playerId })) onclose();
  }
</script>

{#if chosen}
  <Dialog title={t('ui.seats.sure.title')} onclose={() => (chosenId = null)}>
    <p>{t('ui.seats.sure.body', { name: chosen.name })}</p>
    {#snippet actions()}
      <Button onclick={() => (chosenId = null)}>{t('ui.common.cancel')}</Button>
      <Button look="danger" onclick={() => unseat(chosen)}>{t('ui.seats.toAi')}</Button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title={t('ui.seats.title')} {onclose}>
    {#each askers(session) as { playerId, name, ask } (playerId)}
      {const words = $derived(t('ui.seats.asks', { name, ai: aiName(ask?.seat) }))}
      <div class="line well row" role="group" aria-label={words}>
        <p class="lamplit">{words}</p>
        <Button onclick={() => answer(playerId, false)}>{t('ui.seats.decline')}</Button>
        <Button look="primary" onclick={() => answer(playerId, true)}>{t('ui.seats.accept')}</Button>
      </div>
    {/each}
    {#if startsTimers && askers(session).length > 0}<p class="soft">{t('ui.seats.timers')}</p>{/if}
    {#if own}
      <div class="row" role="status">
        {#if own.ask}
          <p>
            {t(host?.connected ? 'ui.seats.waiting' : 'ui.seats.hostOffline', { name: host?.name ?? '' })}
          </p>
          <Button onclick={() => send({ t: 'room.cancelAsk' })}>{t('ui.seats.cancel')}</Button>
        {:else if own.refused}
          <p>{t(`ui.seats.refused.${own.refused}`)}</p>
        {:else}
          <p>{t(own.lostSeat ? `ui.seats.lost.${own.lostSeat.was}` : 'ui.seats.hint')}</p>
        {/if}
      </div>
    {/if}
    {#if problem}<p class="problem" role="alert">{t(keyFromData(`ui.error.${problem}`))}</p>{/if}
    <ul class="stack tight">
      {#each players as player (player.playerId)}
        {const { seat, name } = $derived(player)}
        <li class="line well row">
          <i><SeatFace {seat} /></i>
          <p><bdi>{nameWithLevel(player)}</bdi> <span class="small-print">{stateOf(player)}</span></p>
          {#if mayUnseat(player)}
            <Button aria-label={t('ui.seats.toAiOf', { name })} onclick={() => (chosenId = player.playerId)}>
              {t('ui.seats.toAi')}
            </Button>
          {:else if own && !own.ask && player.isBot && player.alive}
            {const verb = $derived(t(own.lostSeat?.seat === seat ? 'ui.seats.askBack' : 'ui.seats.ask'))}
            <Button
              look="frost"
              aria-label={t('ui.seats.askOf', { verb, name })}
              onclick={() => send({ t: 'room.askSeat', seat })}
            >
              {verb}
            </Button>
          {/if}
        </li>
      {/each}
    </ul>
  </Dialog>
{/if}

<style>
  .line {
    padding: 0.2rem 0.3rem 0.3rem;
  }
  .row > p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .lamplit {
    padding-left: 0.3rem;
  }
  i {
    display: grid;
    flex: none;
    grid-template: 2.2rem / 2.2rem;
    overflow: hidden;
    border-radius: var(--radius-m);
  }
</style>
