<!-- A ring on each pinged thing that is in sight, and what a tap on a ping's line does. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { Pinged } from '#protocol/pings.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { playerIn } from '../shown.ts';
  import { placesOf } from './places.ts';

  const REVEALED_MS = 4000;

  const play = getPlay();
  const { talk } = play.session;
  let revealed = $state.raw<{ target: Pinged; seat?: number } | null>(null);
  const pings = $derived([
    ...talk.recent.filter((line) => line.t === 'm.ping'),
    ...(revealed ? [revealed] : []),
  ]);

  async function showBoard(ownerId: string): Promise<void> {
    const owner = playerIn(play.match, ownerId);
    if (play.camera === 'pen') play.camera = 'board';
    if (owner && play.field.halves.every(({ playerId }) => playerId !== ownerId)) await play.watch(owner);
    // Another board closes the open card.
    await tick();
  }

  async function reveal(target: Pinged): Promise<void> {
    if ('ownerId' in target) await showBoard(target.ownerId);
    revealed = { target };
    if (target.what === 'tile') play.controls.focus = null;
    else if (!('kind' in target)) {
      const { what, id } = target;
      play.controls.focus = what === 'bond' ? { what, id } : { what: 'pinged', kind: what, id };
    } else if (target.what === 'piece' && !play.inBattle && pieceByUid(play.view, target.uid)) {
      play.controls.focus = { what: 'piece', uid: target.uid };
    } else if (target.kind !== 'token') {
      play.controls.focus = { what: 'pinged', kind: target.kind, id: target.id };
    }
  }

  onMount(() => {
    talk.reveal = reveal;
    return () => (talk.reveal = null);
  });

  $effect(() => {
    if (!revealed) return;
    const timer = setTimeout(() => (revealed = null), REVEALED_MS);
    return () => clearTimeout(timer);
  });
</script>

{#each pings as ping (ping)}
  <!-- Placed again as the camera moves and the battle goes on. -->
  {#each play.framing && play.serverNow ? placesOf(play, ping.target) : [] as { x, y, tileSize }, index (index)}
    <i
      data-pulse={ping.target.what}
      style:left="{x}px"
      style:top="{y}px"
      style:width="{tileSize}px"
      style:color={ping.seat === undefined ? undefined : `var(--seat-${ping.seat + 1})`}
    ></i>
  {/each}
{/each}

<style>
  i,
  i::after {
    border: 3px solid;
    border-radius: 50%;
  }
  i {
    position: fixed;
    aspect-ratio: 1;
    box-shadow:
      0 0 0 2px var(--ink),
      inset 0 0 0 2px var(--ink),
      0 0 1rem;
    pointer-events: none;
    translate: -50% -50%;
    transition:
      left var(--time-panel) linear,
      top var(--time-panel) linear;
  }
  @media (prefers-reduced-motion: no-preference) {
    i::after {
      content: '';
      position: absolute;
      inset: -3px;
      animation: spread 1s var(--ease-out) infinite;
    }
  }
  @keyframes spread {
    to {
      opacity: 0;
      scale: 1.9;
    }
  }
</style>
