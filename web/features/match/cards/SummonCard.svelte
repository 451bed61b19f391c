<script lang="ts">
  import type { UnitStatsEntry } from '#sim/battle/index.ts';
  import type { SummonDef, SummonTiles } from '#sim/content.ts';
  import { describeSummon } from '#sim/effects/index.ts';
  import { nameOf, text } from '#sim/text.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import CardHead from './parts/CardHead.svelte';
  import Picture from './parts/Picture.svelte';
  import Ranged from './parts/Ranged.svelte';
  import Rules from './parts/Rules.svelte';
  import { ALLY_STATS } from './parts/stat-lines.ts';
  import Stats from './parts/Stats.svelte';

  interface Props {
    summon: SummonDef;
    /** The id of the operator that brings it. */
    ownerId?: string;
    /** Where it may be placed. */
    tiles?: SummonTiles;
    /** In a running battle. */
    stats?: UnitStatsEntry;
  }

  const { summon, ownerId, tiles, stats }: Props = $props();
</script>

<CardHead name={wordName('summon', summon.id)}>
  {#snippet picture()}<Picture kind="figure" id={summon.id} />{/snippet}
  <span>{ownerId ? t('ui.summon.of', { owner: nameOf('operator', ownerId) }) : t('ui.card.summon')}</span>
</CardHead>
{#if stats && !summon.countdown}<Stats sheet={stats} shown={ALLY_STATS} />{/if}
<Ranged range={stats?.range ?? summon.range}>
  <Rules heading={t('ui.card.abilities')} texts={describeSummon(summon)} />
</Ranged>
{#if tiles}
  <Rules
    heading={t('ui.summon.placing')}
    texts={[text('ui.summon.place', { tiles: text(`ui.summon.tiles.${tiles}`) })]}
  />
{/if}
