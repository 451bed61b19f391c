<!-- An entry, on the card that a match shows for it. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { text } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import BondCard from '#web/features/match/cards/BondCard.svelte';
  import CardHead from '#web/features/match/cards/parts/CardHead.svelte';
  import EnemyCard from '#web/features/match/cards/EnemyCard.svelte';
  import ItemCard from '#web/features/match/cards/ItemCard.svelte';
  import OperatorCard from '#web/features/match/cards/OperatorCard.svelte';
  import Rules from '#web/features/match/cards/parts/Rules.svelte';
  import StrategyCard from '#web/features/match/cards/StrategyCard.svelte';
  import SummonCard from '#web/features/match/cards/SummonCard.svelte';
  import { t, word } from '#web/lib/text/wording.ts';
  import Choice from '#web/lib/ui/Choice.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { enemySheet, operatorSheet } from './base-stats.ts';
  import type { Entry } from './entries.ts';
  import { nameOfEntry } from './search.ts';
  import { describeRemoval } from './status-text.ts';

  let { entry, elite = $bindable() }: { entry: Entry; elite: boolean } = $props();
  const { id } = $derived(entry);
</script>

{#if entry.kind === 'operator'}
  {const operator = $derived(lookup(content.operators, id))}
  {const { source = 'shop' } = $derived(operator)}
  <Choice
    label={t('ui.codex.form.label')}
    options={[false, true]}
    nameOf={(option) => t(option ? 'ui.codex.form.elite' : 'ui.codex.form.normal')}
    value={elite}
    onchange={(option) => (elite = option)}
  />
  <OperatorCard
    choice={{ id, golden: elite, skillIndex: 0 }}
    stats={operatorSheet(operator, elite)}
    everyOption
  />
  <p>{t('ui.codex.baseStats')}</p>
  {#if source !== 'shop'}<p>{t(`ui.codex.source.${source}`)}</p>{/if}
{:else if entry.kind === 'bond'}
  <BondCard {id} bannedOperators={[]} />
{:else if entry.kind === 'item'}
  <ItemCard {id} golden={false} />
  {#if lookup(content.items, id).offShop}<p>{t('ui.codex.source.offShop')}</p>{/if}
{:else if entry.kind === 'strategy'}
  <StrategyCard {id} />
{:else if entry.kind === 'enemy'}
  <EnemyCard {id} sheet={enemySheet(content, id)} />
  <p>
    {content.leaders.has(id)
      ? t('ui.codex.leaderStats', { difficulty: text(`ui.difficulty.${content.usualMode.difficulty}`) })
      : t('ui.codex.enemyStats')}
  </p>
{:else if entry.kind === 'status' || entry.kind === 'element'}
  <CardHead name={nameOfEntry(entry)}>
    {#snippet picture()}<Icon path={iconPath(entry.kind, id)} />{/snippet}
    <span>{word(entry.line)}</span>
  </CardHead>
  <Rules heading={t('ui.card.effect')} texts={entry.rules()} />
  {#if entry.kind === 'status'}<Rules
      heading={t('ui.codex.status.removal')}
      texts={describeRemoval(entry.id)}
    />{/if}
{:else}
  <SummonCard summon={lookup(content.summons, id)} />
{/if}

<style>
  p {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
