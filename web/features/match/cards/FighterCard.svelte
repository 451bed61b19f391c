<!-- A unit of a battle, with its numbers as they stand. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { fieldsOf, type BattleSpec } from '#sim/battle/index.ts';
  import { lookup, type SummonDef } from '#sim/content.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { loadoutOf } from '#sim/loadout.ts';
  import type { Inspected } from '#web/lib/battle/source.ts';
  import EnemyCard from './EnemyCard.svelte';
  import OperatorCard from './OperatorCard.svelte';
  import SummonCard from './SummonCard.svelte';
  import TileCard from './TileCard.svelte';
  import TurretCard from './TurretCard.svelte';

  const { spec, seen }: { spec: BattleSpec; seen: Inspected } = $props();
  const { unit, stats } = $derived(seen);
  const { kind, defId, uid, ownerId, tier } = $derived(unit);
  const owner = $derived(
    fieldsOf(spec)
      .flatMap(({ players }) => players)
      .find(({ playerId }) => playerId === ownerId),
  );
  const piece = $derived(owner?.units.find((each) => each.uid === uid));

  /** A placed summon has the numbers that its owner's form gives it. */
  function summonOf(id: string): SummonDef {
    const ownerUid = owner?.summons?.find((placed) => placed.uid === uid)?.ownerUid;
    const bringer = owner?.units.find((each) => each.uid === ownerUid);
    const placeable =
      bringer && loadoutOf(content, bringer).placeables.find(({ summon }) => summon.id === id);
    return placeable?.summon ?? lookup(content.summons, id);
  }
</script>

{#if owner && piece}
  <OperatorCard choice={piece} {tier} items={piece.items} {stats} bonds={owner.bonds} live />
{:else if kind === 'enemy'}
  <EnemyCard id={defId} sheet={stats} />
{:else if kind === 'token'}
  <SummonCard summon={summonOf(defId)} {stats} />
{:else if defId === 'crate'}
  <TileCard stage={stageOf(content, spec.stageId)} features={['crate']} />
{:else}
  <TurretCard {stats} />
{/if}
