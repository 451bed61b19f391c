<script lang="ts">
  import Columns from '#web/lib/charts/Columns.svelte';
  import { groupBy } from '#sim/group-by.ts';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import type { MeteredBattle } from './battle-log.svelte.ts';

  const { battles, playerId }: { battles: readonly MeteredBattle[]; playerId: string } = $props();

  const fought = $derived(battles.filter(({ damage }) => playerId in damage));
  const damageByRound = $derived(
    [...groupBy(fought, ({ round }) => round)].map(([round, ofRound]) => ({
      round,
      damage: ofRound.reduce((sum, { damage }) => sum + Math.round(damage[playerId] ?? 0), 0),
    })),
  );

  const columns = $derived(
    damageByRound.map(({ round, damage }) => ({
      value: damage,
      figure: new Intl.NumberFormat(t('language.formats'), { notation: 'compact' }).format(damage),
      mark: formatNumber(round),
      label: t('ui.meter.roundDamage', { round, damage }),
    })),
  );
</script>

{#if columns.length > 1}<Columns caption={t('ui.meter.byRound')} {columns} />{/if}
