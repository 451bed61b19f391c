<script lang="ts">
  import { formats } from '#data/formats.ts';
  import type { RoomState } from '#protocol/index.ts';
  import { changedHouseKeys } from '#sim/ruleset/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { HouseDraft } from '#web/features/house/house-draft.svelte.ts';
  import LoadoutButton from '#web/features/loadout/LoadoutButton.svelte';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import DifficultyTiles from '../DifficultyTiles.svelte';
  import FormatChoice from './FormatChoice.svelte';
  import Invite from './Invite.svelte';
  import MatchChoices from './MatchChoices.svelte';
  import Seats from './Seats.svelte';
  import Spectators from './Spectators.svelte';

  const { session, room }: { session: Session; room: RoomState } = $props();
  const { isHost } = $derived(session);
  const members = $derived(room.seats.filter((member) => member !== null));
  const own = $derived(members.find(({ playerId }) => playerId === session.playerId));
  const awaited = $derived(
    members.filter(({ playerId, isBot, ready, connected }) => {
      return playerId !== room.hostId && !isBot && !(ready && connected);
    }),
  );
  const subtitle = $derived.by(() => {
    if (room.mode === 'solo') return t('ui.room.saved', promises());
    if (own && !isHost && !own.ready) return t('ui.room.sayReady');
    if (awaited.length > 0) return t('ui.room.awaited', { names: awaited.map(({ name }) => name) });
    if (!isHost) return t('ui.room.awaitHost');
    return t(members.length < room.seats.length ? 'ui.room.invite' : 'ui.room.allReady');
  });
  const hasHouseRules = $derived(changedHouseKeys(room.house).some((key) => key !== 'format'));
  const draft = $derived(new HouseDraft(session, () => room.house));
  const hasDraftTurns = $derived(!formats[room.house.format]?.ownOffers);
  let starting = $state(false);

  async function start(): Promise<void> {
    starting = true;
    await session.ask({ t: 'room.start' });
    starting = false;
  }
</script>

<Screen name="room" dim>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Corner label={t('ui.room.leave')} onexit={() => session.leave()} latencyMs={session.latencyMs} />
  <Sheet title={t(`ui.room.title.${room.mode}`, { code: room.code })} {subtitle} width={50}>
    <div class="room">
      <Seats {session} {room} />
      <div class="kind">
        <DifficultyTiles
          value={room.difficulty}
          onchange={isHost ? (difficulty) => session.ask({ t: 'room.setDifficulty', difficulty }) : undefined}
        />
        <FormatChoice {room} {isHost} {draft} />
      </div>
      {#if hasHouseRules}
        {#await import('#web/features/house/RoomRules.svelte') then loaded}
          <loaded.default {room} />
        {:catch}
          <LoadFailed />
        {/await}
      {/if}
      <div class="extras row">
        <div class="choices"><MatchChoices {session} {room} {draft} /></div>
        {#if room.mode === 'coop'}
          {#if hasDraftTurns}
            <button
              class="row"
              role="switch"
              aria-checked={room.aiPicksLast}
              disabled={!isHost}
              onclick={() => session.ask({ t: 'room.setAiPicksLast', on: !room.aiPicksLast })}
            >
              <i></i>{t('ui.room.aiPicksLast')}
            </button>
          {/if}
          <div class="invite"><Invite code={room.code} /></div>
          {#if room.spectators.length > 0}<Spectators {session} />{/if}
        {/if}
      </div>
    </div>
    {#snippet footer()}
      {#if own}<LoadoutButton />{/if}
      {#if isHost}
        <Button size="large" look="primary" disabled={starting || awaited.length > 0} onclick={start}>
          {t('ui.room.start')}
        </Button>
      {:else if own}
        <Button
          size="large"
          look={own.ready ? 'plain' : 'primary'}
          onclick={() => session.ask({ t: 'room.ready', ready: !own.ready })}
        >
          {#if own.ready}{t('ui.common.unready')}{:else}<Icon name="check" />{t('ui.common.ready')}{/if}
        </Button>
      {/if}
    {/snippet}
  </Sheet>
</Screen>

<style>
  .room {
    display: grid;
    gap: min(0.8rem, 1.5vh);
  }
  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
  }
  .extras,
  button {
    gap: 0.5rem;
  }
  .extras {
    flex-wrap: wrap;
    gap: min(0.8rem, 1.5vh) 0.8rem;
  }
  .choices {
    flex: auto;
    min-width: 0;
  }
  .invite {
    flex: 1 1 100%;
    min-width: 0;
  }
  button {
    min-height: max(var(--touch), 2.4rem);
  }
  button:disabled {
    color: var(--text-soft);
  }
  i {
    width: 2.6rem;
    height: 1.5rem;
    border: var(--panel-border);
    border-radius: var(--radius-pill);
    background: radial-gradient(circle, var(--paper) 0.5rem, #0000 0.55rem) left / 1.3rem no-repeat
      var(--night-600);
    transition: background-position var(--time-move);
  }
  [aria-checked='true'] i {
    background-color: #3cb46a;
    background-position: right;
  }
  @media (--small-phone) {
    .invite {
      flex-basis: 220px;
    }
  }
</style>
