<script lang="ts">
  import type { Loadouts } from '#sim/match/index.ts';
  import { text } from '#sim/text.ts';
  import AskKey from './dialogs/AskKey.svelte';
  import Soundtrack from '../lib/audio/Soundtrack.svelte';
  import LinkDialogs from './dialogs/LinkDialogs.svelte';
  import LoadFailed from './dialogs/LoadFailed.svelte';
  import Refused from './dialogs/Refused.svelte';
  import ToolDialogs from './dialogs/ToolDialogs.svelte';
  import UnsavedReplay from './dialogs/UnsavedReplay.svelte';
  import Loading from './screens/Loading.svelte';
  import Lobby from './screens/Lobby.svelte';
  import type Room from './screens/room/Room.svelte';
  import Title from './screens/Title.svelte';
  import { preloadBoard } from '../board/preload.ts';
  import { diagnostics } from '../features/settings/diagnostics.ts';
  // Read at the start, so that a damaged record is reported on the title and not in a match.
  import '../features/settings/saved-keys.svelte.ts';
  import { createKey } from '../lib/state/create-key.ts';
  import { nextWish, withKeptSeat, type Entry } from '../lib/state/entry.ts';
  import { invitationIn } from '../lib/state/invitation.ts';
  import { keepReplays, loadKeeper } from '../lib/state/keep-replays.svelte.ts';
  import { currentQuestion } from '../lib/state/question.ts';
  import { isQuickStarting, setQuickStarting } from '../lib/state/quick-start.svelte.ts';
  import { currentRoute, leaveWorkshop } from '../lib/state/route.svelte.ts';
  import { tabSeat } from '../lib/state/seats.ts';
  import { Session } from '../lib/state/session.svelte.ts';
  import { settings } from '../lib/state/settings.svelte.ts';
  import { toasts } from '../lib/state/toasts.svelte.ts';
  import { tools } from '../lib/state/tools.svelte.ts';
  import { hasUnsavedWork } from '../lib/storage/shared-record.svelte.ts';
  import { t } from '../lib/text/translator.ts';
  import LinkBanner from '../lib/ui/page/LinkBanner.svelte';
  import Scenery from '../lib/ui/page/Scenery.svelte';
  import Toasts from '../lib/ui/page/Toasts.svelte';
  import { takeArrival } from './update/reload-log.ts';
  import { heedSession } from './update/session-concerns.svelte.ts';
  import { updates } from './update/updates.svelte.ts';

  const invitation = invitationIn(location.search);
  if (invitation && !invitation.code) toasts.show('warn', text('ui.title.badLink'));
  let invitedTo = $state(invitation?.code ?? null);
  let session = $state.raw<Session | null>(null);
  let inLobby = $state(false);
  let savedLoadouts = $state.raw<() => Loadouts>();

  const arrival = takeArrival();
  if (arrival) tools.open = arrival.tool;

  const heldSeat = tabSeat.read();
  if (heldSeat && (invitation?.code ?? heldSeat.code) === heldSeat.code) {
    connect({ way: 'resume', seat: heldSeat, claim: 'own' });
  } else if (isQuickStarting() && !invitation) {
    // The page was reloaded before it had its seat.
    play();
  }

  /** The invitation is used up, or a later reload would lead to its room again. */
  function dropInvitation(): void {
    invitedTo = null;
    history.replaceState(null, '', location.pathname + location.hash);
  }

  function enter(entry: Entry): void {
    setQuickStarting('quickStart' in entry);
    connect(entry);
  }

  function play(): void {
    const name = settings.nickname || t('ui.title.defaultName');
    const key = createKey.read() ?? undefined;
    // A reload must not lead to a seat that the tab held before.
    tabSeat.write(null);
    enter({ way: 'create', name, mode: 'solo', difficulty: 'FUNNY', key, quickStart: true });
  }

  function connect(entry: Entry): void {
    dropInvitation();
    session?.close();
    session = new Session(withKeptSeat(entry), beforeHello);
  }

  /** A match's clock waits for its players, so a page that a deploy has reloaded gets ready before it goes in. */
  async function beforeHello(isReturning: boolean): Promise<boolean> {
    if (isReturning && (await updates.reloadsBeforeHello())) return false;
    // The loadout is awaited so that no match can start without it.
    await Promise.allSettled([loadLoadouts(), ...(arrival ? [matchScreens, preloadBoard()] : [])]);
    return true;
  }

  /** Reading them takes every operator's skills, which the title does without. */
  async function loadLoadouts(): Promise<void> {
    ({ savedLoadouts } = await import('../lib/state/loadouts.svelte.ts'));
  }

  async function loadMatch() {
    const [screens] = await Promise.all([
      import('../features/match/Match.svelte'),
      loadKeeper(),
      loadLoadouts(),
    ]);
    return screens;
  }

  function start(): void {
    if (invitedTo) enter({ way: 'join', name: settings.nickname, code: invitedTo });
    else inLobby = true;
  }

  function leaveFor(screen: 'title' | 'lobby'): void {
    session?.close();
    session = null;
    setQuickStarting(false);
    // The lobby needs a nickname, which Play does without.
    inLobby = screen === 'lobby' && settings.nickname !== '';
  }

  $effect(() => {
    if (session?.ending === 'left' && !session.result) leaveFor('title');
  });

  const quickWish = $derived(session && nextWish(session.entry, session.refusal));

  const route = $derived(currentRoute());
  $effect(() => {
    if (session?.room?.inMatch && !session.result) leaveWorkshop();
  });

  $effect(() => void (session && keepReplays(session)));
  $effect(() => void (session && heedSession(session)));
  $effect(() => updates.heed('work', () => hasUnsavedWork() || currentQuestion() !== undefined));
  $effect(() => updates.heed('interruption', () => route !== null || (inLobby && !session)));
  $effect(() => void (diagnostics.session = session));
  $effect(() => savedLoadouts && session?.offerLoadouts(savedLoadouts()));

  // The title loads none of the rules or the board. They arrive while the player is in the room.
  const hasSession = $derived(session !== null);
  const matchScreens = $derived(hasSession ? loadMatch() : null);

  let hasLeftTitle = $state(false);
  $effect(() => void (hasLeftTitle ||= inLobby || hasSession));

  /** Null if it did not load. It is fetched from the lobby on, so that it is there before any room is. */
  let RoomScreen = $state.raw<typeof Room | null>();
  $effect(() => {
    if (!hasLeftTitle) return;
    import('./screens/room/Room.svelte').then(
      (loaded) => (RoomScreen = loaded.default),
      () => (RoomScreen = null),
    );
  });

  function onReturn(): void {
    session?.retry();
    void updates.check();
  }

  $effect(() => {
    const check = (): void => void updates.check();
    addEventListener('vite:preloadError', check);
    return () => removeEventListener('vite:preloadError', check);
  });
</script>

<svelte:window onfocus={onReturn} ononline={onReturn} />

<Scenery />
{#if route}
  {#await import('../features/workshop/Workshop.svelte')}
    <Loading oncancel={leaveWorkshop} />
  {:then workshop}
    <workshop.default {route} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
<!-- A room goes on behind the workshop, and keeps its result and its meter. -->
<div hidden={route !== null}>
  {#if !session}
    {#if inLobby}
      <Lobby onenter={enter} onback={() => (inLobby = false)} />
    {:else if !route}
      <Title
        {invitedTo}
        onplay={play}
        onstart={start}
        ondecline={dropInvitation}
        onresume={(seat) => enter({ way: 'resume', seat, claim: 'ask' })}
      />
    {/if}
  {:else if quickWish}
    {#await import('../features/public/QuickPlay.svelte') then loaded}
      <loaded.default wish={quickWish} onenter={enter} onback={() => leaveFor('lobby')} />
    {:catch}
      <LoadFailed />
    {/await}
  {:else if session.refusal === 'BAD_KEY' && session.entry.way === 'create'}
    <AskKey entry={session.entry} onenter={enter} onback={() => leaveFor('lobby')} />
  {:else if session.refusal && !session.result}
    <Refused
      entry={session.entry}
      refusal={session.refusal}
      onenter={enter}
      onback={() => leaveFor(session?.refusal === 'BAD_NAME' ? 'title' : 'lobby')}
    />
  {:else}
    {#key session}
      {#if isQuickStarting() || (!session.room && !session.result)}
        <Loading oncancel={() => leaveFor('title')} />
      {:else if session.room?.inMatch === false && !session.result}
        {#if RoomScreen}
          <RoomScreen {session} room={session.room} />
        {:else if RoomScreen === null}
          <LoadFailed />
        {:else}
          <Loading />
        {/if}
      {/if}
      {#await matchScreens}
        {#if !isQuickStarting() && (session.room?.inMatch || session.result)}<Loading />{/if}
      {:then screens}
        {#if screens}<screens.default {session} />{/if}
      {:catch}
        <LoadFailed />
      {/await}
      <LinkBanner {session} />
      <LinkDialogs {session} onenter={enter} ontitle={() => leaveFor('title')} />
    {/key}
  {/if}
</div>
{#if hasLeftTitle}
  <!-- The game goes on if it does not load. -->
  {#await import('../features/notice/SiteNotice.svelte').catch(() => null) then notice}
    {#if notice}<notice.default {session} />{/if}
  {/await}
{/if}
<!-- Outside the room's screens, so that it also reaches a guest who is watching the replay. -->
{#if session?.room?.practiceCheck && session.link === 'online' && !session.spectating}
  {#await import('../features/workshop/room/PracticeCheck.svelte') then check}
    <check.default {session} />
  {:catch}
    <LoadFailed />
  {/await}
{/if}
<ToolDialogs {session} onenter={enter} />
<UnsavedReplay />
<Toasts />
<Soundtrack {session} />
