<script lang="ts">
  import Columns from '#web/charts/Columns.svelte';
  import { formatNumber, t } from '#web/text/wording.ts';
  import { getBattleLog } from './battle-log.svelte.ts';

  const { playerId }: { playerId: string } = $props();
  const log = getBattleLog();

  const columns = $derived(
    log.damageByRound(playerId).map(([round, damage]) => ({
      value: damage,
      figure: new Intl.NumberFormat(t('language.formats'), { notation: 'compact' }).format(damage),
      mark: formatNumber(round),
      label: t('ui.meter.roundDamage', { round, damage: Math.round(damage) }),
    })),
  );
</script>

{#if columns.length > 1}<Columns caption={t('ui.meter.byRound')} {columns} />{/if}
