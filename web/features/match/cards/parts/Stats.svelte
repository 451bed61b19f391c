<script lang="ts">
  import type { ShownStats } from '#sim/battle/index.ts';
  import { TERM_OF_STAT } from '#web/features/learn/keywords/glossary.ts';
  import Keyword from '#web/features/learn/keywords/Keyword.svelte';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import { statLines, type StatSheet } from './stat-lines.ts';

  const { sheet, shown }: { sheet: StatSheet; shown: readonly (keyof ShownStats)[] } = $props();
</script>

<dl class="well">
  {#each statLines(sheet, shown) as { stat, value, change, better } (stat)}
    <div data-stat={stat}>
      <dt>
        <small>
          <Keyword keyword={{ kind: 'term', id: TERM_OF_STAT[stat] }} words={t(`ui.stat.${stat}`)} />
        </small>
      </dt>
      <dd class={{ better: change !== 0 && better, worse: change !== 0 && !better }}>
        <b>{formatNumber(value)}</b>
        {#if change !== 0}<span>
            {t(change > 0 ? 'ui.common.plus' : 'ui.common.minus', { n: Math.abs(change) })}
          </span>{/if}
      </dd>
    </div>
  {/each}
  {#if sheet.hp !== undefined}
    <div class="life" style:--left="{(100 * sheet.hp) / sheet.maxHp}%">
      <dt><small>{t('ui.stat.hp')}</small></dt>
      <dd><b>{formatNumber(Math.round(sheet.hp))}</b></dd>
    </div>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 0.4rem;
    padding: 0.45rem 0.6rem 0.55rem;
  }
  span {
    font-size: var(--text-xs);
  }
  .better {
    color: var(--good);
  }
  .worse {
    color: var(--bad);
  }
  .life {
    display: flex;
    grid-column: 1 / -1;
    justify-content: space-between;
    padding-bottom: 0.5rem;
    background: linear-gradient(90deg, var(--hp-ally) var(--left), var(--night-600) 0) bottom / 100% 0.3rem
      no-repeat;
  }
</style>
