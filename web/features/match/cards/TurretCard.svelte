<script lang="ts">
  import { switchOnTurret } from '#data/tactics/turret.ts';
  import type { UnitStatsEntry } from '#sim/battle/index.ts';
  import { describeAll } from '#sim/effects/index.ts';
  import { t } from '#web/lib/text/wording.ts';
  import FeatureHead from './parts/FeatureHead.svelte';
  import Ranged from './parts/Ranged.svelte';
  import Rules from './parts/Rules.svelte';
  import { ALLY_STATS } from './parts/stat-lines.ts';
  import Stats from './parts/Stats.svelte';

  /** It has `stats` in a running battle. */
  const { stats }: { stats?: UnitStatsEntry } = $props();
</script>

<FeatureHead feature="turret" />
{#if stats}<Stats sheet={stats} shown={ALLY_STATS} />{/if}
<Ranged range={stats?.range}>
  <Rules heading={t('ui.card.effect')} texts={describeAll([switchOnTurret])} />
</Ranged>
