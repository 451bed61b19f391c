<script lang="ts">
  import { formats } from '#data/formats.ts';
  import type { RoomState } from '#protocol/index.ts';
  import { changedHouseKeys } from '#sim/ruleset/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { HouseDraft } from '#web/features/house/house-draft.svelte.ts';
  import LoadoutButton from '#web/features/loadout/LoadoutButton.svelte';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import { ask } from '#web/lib/state/question.ts';
  import { secondsLeft } from '#web/lib/state/seconds-left.svelte.ts';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { promises } from '#web/lib/text/durations.ts';
  import { t } from '#web/lib/text/translator.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import Corner from '#web/lib/ui/page/Corner.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import Sheet from '#web/lib/ui/page/Sheet.svelte';
  import Switch from '#web/lib/ui/Switch.svelte';
  import DifficultyTiles from '../DifficultyTiles.svelte';
  import FormatChoice from './FormatChoice.svelte';
  import Invite from './Invite.svelte';
  import MatchChoices from './MatchChoices.svelte';
  import Seats from './Seats.svelte';
  import Spectators from './Spectators.svelte';

  const { session, room }: { session: Session; room: RoomState } = $props();
  const { isHost } = $derived(session);
  const { daily } = $derived(room);
  const members = $derived(room.seats.filter((member) => member !== null));
  const own = $derived(members.find(({ playerId }) => playerId === session.playerId));
  const awaited = $derived(
    members.filter(({ playerId, isBot, ready, connected }) => {
      return playerId !== room.hostId && !isBot && !(ready && connected);
    }),
  );
  const hasFreeSeat = $derived(members.length < room.seats.length);
  // svelte-ignore state_referenced_locally
  const secondsToOffer = secondsLeft(session.clock, () => room.aiOfferAt);
  const offersAi = $derived(isHost && hasFreeSeat && secondsToOffer() === 0);
  const subtitle = $derived.by(() => {
    if (room.mode === 'solo') return t('ui.room.saved', promises());
    if (members.every(({ isBot, connected }) => isBot || !connected)) return t('ui.room.allOffline');
    if (own && !isHost && !own.ready) return t(room.isPublic ? 'ui.room.sayReadyPublic' : 'ui.room.sayReady');
    if (awaited.length > 0) return t('ui.room.awaited', { names: awaited.map(({ name }) => name) });
    if (!isHost) return t('ui.room.awaitHost');
    if (!hasFreeSeat) return t('ui.room.allReady');
    return t(offersAi ? 'ui.room.offerAi' : room.isPublic ? 'ui.room.awaitStrangers' : 'ui.room.invite');
  });
  const hasHouseRules = $derived(changedHouseKeys(room.house).some((key) => key !== 'format'));
  const draft = $derived(new HouseDraft(session, () => room.house));
  const hasDraftTurns = $derived(!formats[room.house.format]?.ownOffers);
  let starting = $state(false);

  function hostSets(type: 'room.setAiPicksLast' | 'room.setPublic'): ((on: boolean) => void) | undefined {
    return isHost ? (on) => void session.ask({ t: type, on }) : undefined;
  }

  /** A guest can come back by the code, and a new room is soon made again. */
  async function leave(): Promise<void> {
    const people = members.filter(({ isBot }) => !isBot).length + room.spectators.length;
    const losesSomething = isHost && (people > 1 || room.origin !== undefined);
    if (!losesSomething || (await ask('ui.room.askLeave'))) await session.leave();
  }

  async function start(fillWithAi?: true): Promise<void> {
    starting = true;
    await session.ask({ t: 'room.start', fillWithAi });
    starting = false;
  }
</script>

<Screen name="room" dim>
  {#snippet tool()}<TalkButton {session} />{/snippet}
  <Corner label={t('ui.room.leave')} onexit={leave} latencyMs={session.latencyMs} />
  <Sheet title={t(`ui.room.title.${room.mode}`, { code: room.code })} {subtitle} width={50}>
    <div class="room">
      <Seats {session} {room} />
      {#if daily}
        {#await import('#web/features/daily/DailyRoom.svelte') then loaded}
          <loaded.default {session} {room} {daily} />
        {:catch}
          <LoadFailed />
        {/await}
      {:else}
        <div class="kind">
          <DifficultyTiles
            value={room.difficulty}
            onchange={isHost
              ? (difficulty) => session.ask({ t: 'room.setDifficulty', difficulty })
              : undefined}
          />
          <FormatChoice {room} {isHost} {draft} />
        </div>
      {/if}
      {#if hasHouseRules && !daily}
        {#await import('#web/features/house/RoomRules.svelte') then loaded}
          <loaded.default {room} />
        {:catch}
          <LoadFailed />
        {/await}
      {/if}
      <div class="extras row">
        <div class="choices"><MatchChoices {session} {room} {draft} /></div>
        {#if room.mode === 'coop' && hasDraftTurns}
          <Switch
            label={t('ui.room.aiPicksLast')}
            on={room.aiPicksLast}
            onchange={hostSets('room.setAiPicksLast')}
          />
        {/if}
        {#if room.mode === 'coop'}
          <div class={['guests row', { watched: room.spectators.length > 0 }]}>
            {#if !daily}<Switch
                label={t('ui.room.public')}
                on={room.isPublic}
                onchange={hostSets('room.setPublic')}
              />{/if}
            {#if room.spectators.length > 0}<Spectators {session} />{/if}
            <Invite code={room.code} />
          </div>
        {/if}
      </div>
    </div>
    {#snippet footer()}
      {#if own}<LoadoutButton />{/if}
      <!-- The host of a public room has begun the countdown, and can call it off as a guest would. -->
      {#if isHost && !(own?.ready && room.countdown)}
        {#if offersAi}
          <Button look="frost" disabled={starting} onclick={() => start(true)}>
            {t('ui.room.startWithAi')}
          </Button>
        {/if}
        <Button
          size="large"
          look="primary"
          disabled={starting || (awaited.length > 0 && !room.isPublic)}
          onclick={() => start()}
        >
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
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.8rem, 1.5vh);
  }
  .kind {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
  }
  .extras,
  .guests {
    flex-wrap: wrap;
    gap: min(0.8rem, 1.5vh) 0.8rem;
  }
  .choices {
    flex: auto;
    min-width: 0;
  }
  .guests {
    flex: 1 1 100%;
    min-width: 0;
  }
  @media (--small-phone) {
    .guests {
      flex: 0 1 auto;
    }
    .guests.watched {
      flex: 1 1 340px;
    }
  }
  @media (--below-xs) {
    /* The switch shares a line with the last of the choices. */
    .choices,
    .choices > :global(div) {
      display: contents;
    }
    .kind {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
