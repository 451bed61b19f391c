<script lang="ts">
  import LinkDialogs from './dialogs/LinkDialogs.svelte';
  import LoadFailed from './dialogs/LoadFailed.svelte';
  import Loading from './screens/Loading.svelte';
  import Lobby from './screens/Lobby.svelte';
  import Room from './screens/Room.svelte';
  import Title from './screens/Title.svelte';
  import { tabSeat } from './state/seats.ts';
  import { Session, type Entry } from './state/session.svelte.ts';
  import LinkBanner from './ui/LinkBanner.svelte';
  import Scenery from './ui/Scenery.svelte';
  import Toasts from './ui/Toasts.svelte';

  const heldSeat = tabSeat.read();
  let session = $state.raw(heldSeat && new Session({ seat: heldSeat, claim: 'own' }));
  let inLobby = $state(false);

  function enter(entry: Entry): void {
    session?.close();
    session = new Session(entry);
  }

  function toTitle(): void {
    session?.close();
    session = null;
    inLobby = false;
  }

  $effect(() => {
    if (session?.ending === 'refused' || (session?.ending === 'left' && !session.result)) toTitle();
  });

  // The title loads none of the rules or the board. They arrive while the player is in the room.
  const hasSession = $derived(session !== null);
  const matchScreens = $derived(hasSession ? import('./match/Match.svelte') : null);
</script>

<svelte:window onfocus={() => session?.retry()} ononline={() => session?.retry()} />

<Scenery />
{#if !session}
  {#if inLobby}
    <Lobby oncreate={enter} onback={() => (inLobby = false)} />
  {:else}
    <Title onstart={() => (inLobby = true)} onresume={(seat) => enter({ seat, claim: 'ask' })} />
  {/if}
{:else}
  {#key session}
    {#if !session.room}
      <Loading oncancel={toTitle} />
    {:else if !session.room.inMatch && !session.result}
      <Room {session} room={session.room} />
    {/if}
    {#await matchScreens}
      {#if session.room?.inMatch || session.result}<Loading />{/if}
    {:then screens}
      {#if screens}<screens.default {session} />{/if}
    {:catch}
      <LoadFailed />
    {/await}
    <LinkBanner {session} />
    <LinkDialogs {session} ontake={(seat) => enter({ seat, claim: 'take' })} ontitle={toTitle} />
  {/key}
{/if}
<Toasts />
