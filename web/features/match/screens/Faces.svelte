<!-- A row of players, with a tick on those who have answered. -->
<script lang="ts">
  import type { PublicPlayer } from '#sim/match/index.ts';
  import { nameWithLevel } from '#web/lib/text/player-name.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import SeatFace from '#web/lib/ui/SeatFace.svelte';

  interface Props {
    players: readonly PublicPlayer[];
    isDone: (player: PublicPlayer) => boolean;
    turn?: string | null;
  }

  const { players, isDone, turn }: Props = $props();
</script>

<ol>
  {#each players as player (player.playerId)}
    <li
      title={nameWithLevel(player)}
      aria-label={nameWithLevel(player)}
      aria-current={player.playerId === turn}
    >
      <SeatFace seat={player.seat} />
      {#if isDone(player)}<i><Icon name="check" /></i>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    gap: 0.45rem;
  }
  li {
    position: relative;
    display: grid;
    grid-template: 2.6rem / 2.6rem;
  }
  li > :global(span) {
    border-radius: var(--radius-m);
  }
  [aria-current='true'] > :global(span) {
    box-shadow:
      0 0 0 0.2rem var(--lamp),
      0 0 0.8rem 0.2rem #ffd23f90;
  }
  i {
    position: absolute;
    top: -0.3rem;
    right: -0.3rem;
    display: flex;
    padding: 0.15rem;
    border: var(--panel-border);
    border-radius: 50%;
    background: var(--good);
    color: var(--ink);
    font-size: 0.7rem;
  }
</style>
