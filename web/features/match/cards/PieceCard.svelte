<!-- An operator before a battle. The page works out its stats at once, and the server's replace them. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { choiceOf, type PieceView } from '#sim/match/index.ts';
  import type { Shown } from '#web/lib/input/controls.ts';
  import { operatorReasons } from '#web/features/learn/reasons.ts';
  import { startingStats } from '../forecast.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import OperatorCard from './OperatorCard.svelte';

  const { piece, owner }: { piece: PieceView; owner: Shown } = $props();
  const play = getPlay();
  const { session } = play;
  const serverKnows = $derived(
    owner.playerId === session.playerId &&
      owner.board.some(({ uid }) => uid === piece.uid) &&
      play.pending.length === 0 &&
      !play.inBattle,
  );
  const told = $derived(
    serverKnows ? session.feed.unitStats?.find(({ uid }) => uid === piece.uid) : undefined,
  );
  const stats = $derived(told ?? startingStats(content, play.match, owner, piece));

  $effect(() => {
    // A refusal only means that prep has just ended.
    if (serverKnows && !session.feed.unitStats) void session.request({ t: 'g.unitStats' });
  });
</script>

{#if stats}<OperatorCard
    choice={choiceOf(content, piece)}
    tier={piece.tier}
    items={piece.items}
    {stats}
    bonds={owner.bonds}
    reasons={operatorReasons(content, owner, piece)}
  />{/if}
