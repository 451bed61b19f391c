<!-- A unit of the running battle. Its numbers are read again at each pulse. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { fieldsOf } from '#sim/battle/index.ts';
  import { lookup, type SummonDef } from '#sim/content.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { loadoutOf } from '#sim/loadout.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import EnemyCard from './EnemyCard.svelte';
  import OperatorCard from './OperatorCard.svelte';
  import SummonCard from './SummonCard.svelte';
  import TileCard from './TileCard.svelte';
  import TurretCard from './TurretCard.svelte';

  const { unitId }: { unitId: number } = $props();
  const play = getPlay();
  const seen = $derived(play.readout && play.runner.inspect(unitId));
  const owner = $derived(
    (play.readout ? fieldsOf(play.readout.spec) : [])
      .flatMap(({ players }) => players)
      .find(({ playerId }) => playerId === seen?.unit.ownerId),
  );
  const piece = $derived(owner?.units.find(({ uid }) => uid === seen?.unit.uid));

  /** A placed summon has the numbers that its owner's form gives it. */
  function summonOf(id: string, uid?: number): SummonDef {
    const ownerUid = owner?.summons?.find((placed) => placed.uid === uid)?.ownerUid;
    const bringer = owner?.units.find((unit) => unit.uid === ownerUid);
    const placeable =
      bringer && loadoutOf(content, bringer).placeables.find(({ summon }) => summon.id === id);
    return placeable?.summon ?? lookup(content.summons, id);
  }

  $effect(() => {
    if (!seen) play.controls.focus = null;
  });
</script>

{#if seen}
  {const { unit, stats } = $derived(seen)}
  {#if owner && piece}
    <OperatorCard choice={piece} tier={unit.tier} items={piece.items} {stats} bonds={owner.bonds} live />
  {:else if unit.kind === 'enemy'}
    <EnemyCard id={unit.defId} sheet={stats} />
  {:else if unit.kind === 'token'}
    <SummonCard summon={summonOf(unit.defId, unit.uid)} {stats} />
  {:else if unit.defId === 'crate'}
    <TileCard stage={stageOf(content, play.match.stageId)} features={['crate']} />
  {:else}
    <TurretCard {stats} />
  {/if}
{/if}
