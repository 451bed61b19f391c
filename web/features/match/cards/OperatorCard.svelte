<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import type { BondState } from '#sim/battle/index.ts';
  import { lookup } from '#sim/content.ts';
  import {
    describeAll,
    describeBranch,
    describeModule,
    describeSkill,
    describeSkillTiming,
  } from '#sim/effects/index.ts';
  import type { Range } from '#sim/grid.ts';
  import type { LoadoutChoice } from '#sim/loadout.ts';
  import { nameOf, text, type Text } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Keyword from '#web/features/learn/keywords/Keyword.svelte';
  import Passage from '#web/features/learn/keywords/Passage.svelte';
  import { inSequence } from '#web/features/learn/keywords/split.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import CardHead from './parts/CardHead.svelte';
  import Glyph from './parts/Glyph.svelte';
  import ItemRules from './parts/ItemRules.svelte';
  import { pieceName } from './parts/names.ts';
  import { operatorParts } from './parts/operator-parts.ts';
  import Picture from './parts/Picture.svelte';
  import Ranged from './parts/Ranged.svelte';
  import Reasons from './parts/Reasons.svelte';
  import RoleLine from './parts/RoleLine.svelte';
  import Rules from './parts/Rules.svelte';
  import { ALLY_STATS, type StatSheet } from './parts/stat-lines.ts';
  import Stats from './parts/Stats.svelte';

  interface Props {
    choice: LoadoutChoice;
    /** A custom slot gives its own. */
    tier?: number;
    items?: readonly { id: string; golden: boolean }[];
    stats: StatSheet & { range?: Range };
    /** Its owner's. */
    bonds?: readonly BondState[];
    /** The stats are a running battle's. */
    live?: boolean;
    /** Every skill and module is shown, not only the chosen ones. */
    everyOption?: boolean;
    /** Why it does less than it could. */
    reasons?: readonly Text[];
    /** They follow the head. */
    children?: Snippet;
  }

  const {
    choice,
    tier,
    items = [],
    stats,
    bonds = [],
    live = false,
    everyOption = false,
    reasons = [],
    children,
  }: Props = $props();
  const { id, golden } = $derived(choice);
  const operator = $derived(lookup(content.operators, id));
  const { loadout, skills, modules, talents, placeables } = $derived(
    operatorParts(content, choice, everyOption),
  );
  const { body } = $derived(loadout);
  const { branch } = $derived(body);
  // A running battle's `bonds` are those that it began with, so its card gives rates and not stale totals.
  const activeBonds = $derived(
    bonds
      .filter(({ active }) => active && !live)
      .map(({ bondId, layers }) => ({
        bondId,
        layers,
        isCore: lookup(content.bonds, bondId).kind === 'core',
      })),
  );
</script>

<CardHead name={pieceName('chess', body.id, golden)}>
  {#snippet picture()}<Picture kind="chess" id={body.id} tier={tier ?? operator.tier} {golden} />{/snippet}
  {#if body.id !== id}<b>{t('ui.card.standsIn', { name: nameOf('operator', id) })}</b>{/if}
  <span class="tag">
    <Glyph profession={branch.profession} />
    {t(`ui.card.${branch.position}`, { profession: nameOf('profession', branch.profession) })}
  </span>
  <span class="bonds">
    {#each operator.bonds as bond (bond)}
      {const state = $derived(bonds.find(({ bondId }) => bondId === bond))}
      <span class={['tag', { active: state?.active }]}>
        <Icon path={iconPath('bond', bond)} /><Keyword
          keyword={{ kind: 'bond', id: bond }}
          words={wordName('bond', bond)}
        />
        {#if state?.count}<b>{state.count}</b>{/if}
        {#if state?.active}
          <span class="tick" role="img" aria-label={t('ui.bond.active')}><Icon name="check" /></span>
        {/if}
      </span>
    {/each}
  </span>
</CardHead>
{@render children?.()}
<RoleLine id={body.id} />
<Reasons {reasons} />
<Rules heading={t('ui.card.trait')} texts={describeAll(loadout.trait, { activeBonds })} />
<Ranged range={stats.range ?? loadout.range}>
  <Rules heading={wordName('branch', branch.id)} texts={describeBranch(branch)} />
</Ranged>
<Stats sheet={{ ...stats, hp: live ? stats.hp : undefined }} shown={ALLY_STATS} />
{#each skills as skill (skill.id)}
  <Ranged range={skill.range}>
    <Rules heading={t('ui.card.skill', { name: nameOf('skill', skill.id) })} texts={describeSkill(skill)}>
      <small><Passage text={inSequence(describeSkillTiming(skill))} /></small>
    </Rules>
  </Ranged>
{/each}
{#each modules as module (module.id)}
  <Ranged range={module.range}>
    <Rules
      heading={t('ui.card.module', { name: nameOf('module', module.id) })}
      texts={describeModule(module)}
    />
  </Ranged>
{/each}
{#each items as item, index (index)}<ItemRules id={item.id} golden={item.golden} />{/each}
<Rules heading={t('ui.card.talent', { count: talents.length })} texts={describeAll(talents)} />
{#each placeables as { summon, limit } (summon.id)}
  <Ranged range={summon.range}>
    <div class="summon">
      <Picture kind="figure" id={summon.id} />
      <Rules
        heading={t('ui.summon.heading', { name: nameOf('summon', summon.id) })}
        texts={[text('ui.summon.inHand', { count: limit })]}
      />
    </div>
  </Ranged>
{/each}
<small>
  <Passage text={text('ui.card.redeploy', { seconds: loadout.stats.redeploy, cost: loadout.stats.cost })} />
</small>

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
  .tick {
    display: flex;
    font-size: 0.8em;
  }
  .summon {
    display: grid;
    grid-template: minmax(3rem, auto) / 3rem 1fr;
    align-items: center;
    gap: 0.5rem;
  }
  .summon > :global(.picture) {
    height: 3rem;
    border-radius: var(--radius-s);
  }
  small {
    letter-spacing: 0;
    line-height: 1.25;
    text-transform: none;
  }
</style>
