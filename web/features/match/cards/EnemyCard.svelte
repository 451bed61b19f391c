<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { describeEnemy } from '#sim/effects/index.ts';
  import { askOf } from '#sim/match/index.ts';
  import { text } from '#sim/text.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import CardHead from './parts/CardHead.svelte';
  import Picture from './parts/Picture.svelte';
  import Rules from './parts/Rules.svelte';
  import { ENEMY_STATS, type StatSheet } from './parts/stat-lines.ts';
  import Stats from './parts/Stats.svelte';

  /** `count` is how many the coming wave holds. */
  const { id, sheet, count }: { id: string; sheet: StatSheet; count?: number } = $props();
  const enemy = $derived(lookup(content.enemies, id));
  const ask = $derived(askOf(content, id));
  const rank = $derived(ask && enemy.rank !== 'leader' ? 'champion' : enemy.rank);
</script>

<CardHead name={wordName('enemy', id)}>
  {#snippet picture()}<Picture kind="figure" {id} />{/snippet}
  <span>{t(`ui.card.rank.${rank}`)}</span>
  {#if count && enemy.rank !== 'leader'}<b>{t('ui.card.inWave', { count })}</b>{/if}
</CardHead>
<Rules heading={t('ui.card.asks')} texts={ask ? [text(`enemy.asks.${ask}`)] : []} />
<Stats {sheet} shown={ENEMY_STATS} />
<Rules heading={t('ui.card.abilities')} texts={describeEnemy(enemy)} />
