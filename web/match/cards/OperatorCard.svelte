<script lang="ts">
  import { content } from '#data/index.ts';
  import type { UnitStatsEntry } from '#sim/battle/frames.ts';
  import type { BondState } from '#sim/battle/spec.ts';
  import { formOf, lookup } from '#sim/content.ts';
  import { describeBranch, describeSkill, describeSkillTiming } from '#sim/effects/cards.ts';
  import { describeAll } from '#sim/effects/effect.ts';
  import { nameOf } from '#sim/text.ts';
  import { iconPath } from '#web/icons/content.ts';
  import { t, word } from '#web/text/wording.ts';
  import Icon from '#web/ui/Icon.svelte';
  import CardHead from './CardHead.svelte';
  import Glyph from './Glyph.svelte';
  import ItemRules from './ItemRules.svelte';
  import { pieceName } from './names.ts';
  import Picture from './Picture.svelte';
  import RangeGrid from './RangeGrid.svelte';
  import Rules from './Rules.svelte';
  import { ALLY_STATS } from './stat-lines.ts';
  import Stats from './Stats.svelte';

  interface Props {
    piece: { id: string; golden: boolean; items?: readonly { id: string; golden: boolean }[] };
    stats: UnitStatsEntry;
    /** Its owner's. */
    bonds: readonly BondState[];
    /** The stats are a running battle's. */
    live?: boolean;
  }

  const { piece, stats, bonds, live = false }: Props = $props();
  const { id, golden } = $derived(piece);
  const operator = $derived(lookup(content.operators, id));
  const { branch } = $derived(operator);
  const form = $derived(formOf(operator, golden));
</script>

<CardHead name={pieceName('chess', id, golden)}>
  {#snippet picture()}<Picture kind="chess" {id} tier={operator.tier} {golden} />{/snippet}
  <span class="tag">
    <Glyph profession={branch.profession} />
    {t(`ui.card.${branch.position}`, { profession: nameOf('profession', branch.profession) })}
  </span>
  <span class="bonds">
    {#each operator.bonds as bond (bond)}
      {const state = $derived(bonds.find(({ bondId }) => bondId === bond))}
      <span class={['tag', { active: state?.active }]}>
        <Icon path={iconPath('bond', bond)} />{word(nameOf('bond', bond))}
        {#if state?.count}<b>{state.count}</b>{/if}
      </span>
    {/each}
  </span>
</CardHead>
<Rules heading={t('ui.card.trait')} texts={describeAll(form.trait)} />
<div class="feature">
  <Rules heading={word(nameOf('branch', branch.id))} texts={describeBranch(branch)} />
  <RangeGrid range={stats.range ?? branch.range} />
</div>
<Stats sheet={{ ...stats, hp: live ? stats.hp : undefined }} shown={ALLY_STATS} />
{#if form.skills[0]}
  {const skill = $derived(form.skills[0])}
  <Rules heading={t('ui.card.skill', { name: nameOf('skill', skill.id) })} texts={describeSkill(skill)}>
    <small>{describeSkillTiming(skill).map(word).join(' ')}</small>
  </Rules>
{/if}
{#each piece.items ?? [] as item, index (index)}<ItemRules id={item.id} golden={item.golden} />{/each}
<Rules heading={t('ui.card.talent')} texts={describeAll(form.talents)} />
<small>{t('ui.card.redeploy', { seconds: form.stats.redeploy, cost: form.stats.cost })}</small>

<style>
  .tag,
  .bonds {
    display: flex;
    align-items: center;
    gap: 0.2rem;
  }
  .bonds {
    flex-wrap: wrap;
  }
  .bonds .tag {
    padding: 0.15rem 0.35rem 0.2rem;
    border-radius: var(--radius-s);
    background: var(--paper-dark);
  }
  .bonds .active {
    background: var(--lamp);
  }
  .feature {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }
  small {
    letter-spacing: 0;
    line-height: 1.25;
    text-transform: none;
  }
</style>
