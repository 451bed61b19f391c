<!-- An operator before a battle. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { choiceOf, type PieceView } from '#sim/match/index.ts';
  import type { Shown } from '#web/lib/input/controls.ts';
  import { operatorReasons } from '#web/features/learn/reasons.ts';
  import { cardStats } from '../forecast.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import OperatorCard from './OperatorCard.svelte';

  const { piece, owner }: { piece: PieceView; owner: Shown } = $props();
  const play = getPlay();
  const stats = $derived(cardStats(content, play.match, owner, piece));
</script>

{#if stats}<OperatorCard
    choice={choiceOf(content, piece)}
    tier={piece.tier}
    items={piece.items}
    {stats}
    bonds={owner.bonds}
    reasons={operatorReasons(content, owner, piece)}
  />{/if}
