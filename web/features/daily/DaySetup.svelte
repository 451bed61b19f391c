<script lang="ts">
  import { changedHouseRules, type Difficulty, type House } from '#sim/ruleset/index.ts';
  import { houseValue } from '#web/features/house/house-words.ts';
  import { keyFromData } from '#web/lib/text/keys.ts';
  import { hasText } from '#web/lib/text/translator.ts';
  import { t } from './wording.ts';

  const { difficulty, house, twist }: { difficulty: Difficulty; house: House; twist: string } = $props();
  const rules = $derived(
    changedHouseRules(house)
      .filter((key) => key !== 'stageId' && key !== 'leaderId')
      .map((key) =>
        key === 'night'
          ? t('daily.night')
          : t('ui.house.change', { rule: t(`ui.house.rule.${key}`), value: houseValue(house, key) }),
      ),
  );
</script>

<dl>
  <div>
    <dt><small>{t('ui.result.difficulty')}</small></dt>
    <dd>{t(`ui.difficulty.${difficulty}`)} · {t(`ui.room.format.${house.format}`)}</dd>
  </div>
  {#each ['stageId', 'leaderId'] as const as key (key)}
    <div>
      <dt><small>{t(`ui.house.rule.${key}`)}</small></dt>
      <dd>{houseValue(house, key)}</dd>
    </div>
  {/each}
  <div>
    <dt><small>{t('daily.twist')}</small></dt>
    <dd>
      <!-- An earlier day may have a twist that this build lacks. -->
      {#if hasText(`daily.twists.${twist}`)}<b class="lamplit">
          {t(keyFromData(`daily.twists.${twist}`))}
        </b>{/if}
      <span class="small-print">{rules.join(' · ')}</span>
    </dd>
  </div>
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1.4rem;
  }
  b {
    margin-right: 0.3rem;
  }
</style>
