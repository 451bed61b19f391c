<script lang="ts">
  import Columns from '#web/charts/Columns.svelte';
  import { formatNumber, t } from '#web/text/wording.ts';
  import type { MeteredBattle } from './battle-log.svelte.ts';

  const { battles, playerId }: { battles: readonly MeteredBattle[]; playerId: string } = $props();

  const rowsIn = (round: number) =>
    battles
      .flatMap((battle) => (battle.round === round ? battle.rows : []))
      .filter((row) => row.playerId === playerId);
  const damageByRound = $derived(
    [...new Set(battles.map(({ round }) => round))]
      .filter((round) => rowsIn(round).length > 0)
      .map((round) => ({ round, damage: rowsIn(round).reduce((sum, { totals }) => sum + totals.dealt, 0) })),
  );

  const columns = $derived(
    damageByRound.map(({ round, damage }) => ({
      value: damage,
      figure: new Intl.NumberFormat(t('language.formats'), { notation: 'compact' }).format(damage),
      mark: formatNumber(round),
      label: t('ui.meter.roundDamage', { round, damage: Math.round(damage) }),
    })),
  );
</script>

{#if columns.length > 1}<Columns caption={t('ui.meter.byRound')} {columns} />{/if}
