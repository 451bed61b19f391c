<!-- A unit of a battle, with its numbers as they stand. `seen` is what `Playback.inspect` gives. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { fieldsOf, type BattleSpec, type UnitInfo, type UnitStatsEntry } from '#sim/battle/index.ts';
  import { lookup, type SummonDef } from '#sim/content.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { loadoutOf } from '#sim/loadout.ts';
  import EnemyCard from '#web/features/match/cards/EnemyCard.svelte';
  import OperatorCard from '#web/features/match/cards/OperatorCard.svelte';
  import SummonCard from '#web/features/match/cards/SummonCard.svelte';
  import TileCard from '#web/features/match/cards/TileCard.svelte';
  import TurretCard from '#web/features/match/cards/TurretCard.svelte';

  const { spec, seen }: { spec: BattleSpec; seen: { unit: UnitInfo; stats: UnitStatsEntry } } = $props();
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
