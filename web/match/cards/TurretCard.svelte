<script lang="ts">
  import type { UnitStatsEntry } from '#sim/battle/output/frames.ts';
  import { switchOnTurret } from '#data/tactics/turret.ts';
  import { describeAll } from '#sim/effects/index.ts';
  import { t } from '#web/text/wording.ts';
  import FeatureHead from './FeatureHead.svelte';
  import Ranged from './Ranged.svelte';
  import Rules from './Rules.svelte';
  import { ALLY_STATS } from './stat-lines.ts';
  import Stats from './Stats.svelte';

  /** It has `stats` in a running battle. */
  const { stats }: { stats?: UnitStatsEntry } = $props();
</script>

<FeatureHead feature="turret" />
{#if stats}<Stats sheet={stats} shown={ALLY_STATS} />{/if}
<Ranged range={stats?.range}>
  <Rules heading={t('ui.card.effect')} texts={describeAll([switchOnTurret])} />
</Ranged>
