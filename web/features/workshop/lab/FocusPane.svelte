<!-- The card of whatever has the focus. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { choiceOf } from '#sim/match/index.ts';
  import type { Focus } from '#web/lib/input/controls.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import BondCard from '#web/features/match/cards/BondCard.svelte';
  import EnemyCard from '#web/features/match/cards/EnemyCard.svelte';
  import OperatorCard from '#web/features/match/cards/OperatorCard.svelte';
  import SummonCard from '#web/features/match/cards/SummonCard.svelte';
  import TileCard from '#web/features/match/cards/TileCard.svelte';
  import TurretCard from '#web/features/match/cards/TurretCard.svelte';
  import { startingStats } from '#web/features/match/forecast.ts';
  import { placeableIn } from '#web/features/match/prep-rules.ts';
  import Inspector from './runs/Inspector.svelte';
  import { getLab } from './lab-state.svelte.ts';
  import Outfitter from './editor/Outfitter.svelte';
  import { headcounts, waitingSheet } from './scenario/previews.ts';

  const { focus }: { focus: Focus } = $props();
  const lab = getLab();
  const { spec, view, field, playback } = $derived(lab);
  const piece = $derived(focus.what === 'piece' ? pieceByUid(view, focus.uid) : null);
</script>

{#if piece?.kind === 'token'}
  {const placeable = $derived(placeableIn(content, view, piece))}
  {const owner = $derived(view.board.find(({ uid }) => uid === piece.ownerUid))}
  {#if placeable}<SummonCard summon={placeable.summon} tiles={placeable.tiles} ownerId={owner?.id} />{/if}
{:else if piece}
  {const stats = $derived(startingStats(content, spec, view, piece))}
  <div class="card outfitted">
    {#if stats}
      <OperatorCard
        choice={choiceOf(content, piece)}
        tier={piece.tier}
        items={piece.items}
        {stats}
        bonds={view.bonds}
      />
    {/if}
    <div class="second"><Outfitter {piece} /></div>
  </div>
{:else if focus.what === 'unit' && playback}
  <div class="card"><Inspector {playback} unitId={focus.id} /></div>
{:else if focus.what === 'preview'}
  {const id = $derived(focus.enemyKey)}
  <EnemyCard {id} sheet={waitingSheet(content, spec, field, id)} count={headcounts(field).get(id)} />
{:else if focus.what === 'bond'}
  <BondCard
    id={focus.id}
    state={view.bonds.find(({ bondId }) => bondId === focus.id)}
    {view}
    bannedOperators={[]}
  />
{:else if focus.what === 'tile'}
  <TileCard stage={stageOf(content, spec.stageId)} features={focus.features} />
{:else if focus.what === 'post'}
  {const medic = $derived(content.summons.get(focus.defId))}
  {#if medic}<SummonCard summon={medic} />{:else}<TurretCard />{/if}
{/if}

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55rem;
  }
  /* What the lab is for comes straight after the name, and the card's rules after that. */
  .card > :global(header) {
    order: -3;
  }
  .card > :global(dl) {
    order: -2;
  }
  .card > :global(.second) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    order: -1;
    gap: 0.3rem;
  }
  @media (--phone) {
    .card.outfitted > :global(dl) {
      order: 0;
    }
  }
</style>
