<script lang="ts">
  import { content } from '#data/index.ts';
  import { isCustom, type OperatorDef } from '#sim/content.ts';
  import { MAX_CULTIVATION, MAX_POTENTIAL } from '#sim/loadout.ts';
  import { hasFreeLoadout, type Loadouts } from '#sim/match/index.ts';
  import { TIER_NUMERALS } from '#web/features/match/looks.ts';
  import { nameHolds } from '#web/lib/text/name-search.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { isChanged, outfitOf, withOutfit, type Outfit } from './edits.ts';
  import Preview from './Preview.svelte';
  import Row from './Row.svelte';
  import Select from './Select.svelte';
  import { previewOf } from './stats.ts';
  import { moduleOptions, numberOptions, optionsOf, skillOptions } from './options.ts';

  const { loadouts, onchange }: { loadouts: Loadouts; onchange: (loadouts: Loadouts) => void } = $props();

  const roster = [...content.operators.values()]
    .filter(hasFreeLoadout)
    .sort((a, b) => Number(isCustom(a)) - Number(isCustom(b)) || a.tier - b.tier);
  const groups = [
    { value: 'all', name: t('ui.loadout.operators.all') },
    ...TIER_NUMERALS.slice(1).map((numeral, index) => ({
      value: `${index + 1}`,
      name: t('ui.loadout.tier', { numeral }),
    })),
    { value: 'reserve', name: t('ui.loadout.slots.reserve') },
    { value: 'changed', name: t('ui.loadout.changed') },
  ];
  const forms = optionsOf(['elite', 'normal'] as const, (form) => t(`ui.loadout.form.${form}`));
  const potentials = numberOptions(1, MAX_POTENTIAL, (level) =>
    t('ui.loadout.operators.potentialOf', { level }),
  );
  const cultivations = numberOptions(0, MAX_CULTIVATION, (level) =>
    t('ui.loadout.operators.cultivationOf', { level }),
  );

  let query = $state('');
  let group = $state('all');
  let form = $state<'elite' | 'normal'>('elite');
  let everyOption = $state(false);
  let picked = $state.raw<OperatorDef>();

  const elite = $derived(form === 'elite');
  // This tab shows each operator as itself, even one that a stand-in replaces.
  const own = $derived({ ...loadouts, standIns: [] });
  const listed = $derived(roster.filter((operator) => inGroup(operator) && matches(operator)));
  const shown = $derived(picked && listed.includes(picked) ? picked : listed[0]);

  function inGroup(operator: OperatorDef): boolean {
    if (group === 'changed') return isChanged(loadouts, operator);
    return group === 'all' || group === (isCustom(operator) ? 'reserve' : `${operator.tier}`);
  }

  function matches({ id, branch, bonds }: OperatorDef): boolean {
    return (
      nameHolds('operator', id, query) ||
      nameHolds('profession', branch.profession, query) ||
      bonds.some((bond) => nameHolds('bond', bond, query))
    );
  }

  function statLine(operator: OperatorDef): string {
    const { maxHp, atk, def } = previewOf(content, own, operator, elite).stats;
    return t('ui.loadout.operators.stats', {
      hp: Math.round(maxHp),
      atk: Math.round(atk),
      def: Math.round(def),
    });
  }

  const change = (operator: OperatorDef, outfit: Partial<Outfit>): void =>
    onchange(withOutfit(loadouts, operator, outfit));
</script>

<section class="stack">
  <div class="tools stack">
    <input
      class="well text-field"
      type="search"
      aria-label={t('ui.loadout.operators.search')}
      placeholder={t('ui.loadout.operators.search')}
      autocomplete="off"
      spellcheck="false"
      bind:value={query}
    />
    <Select
      label={t('ui.loadout.operators.group')}
      options={groups}
      value={group}
      onchange={(value) => (group = value)}
    />
    <Select
      label={t('ui.loadout.operators.form')}
      options={forms}
      value={form}
      onchange={(value) => (form = value)}
    />
  </div>
  <ul class="well">
    {#each listed as operator (operator.id)}
      {const outfit = $derived(outfitOf(loadouts, operator))}
      <Row
        {operator}
        line={statLine(operator)}
        shown={operator === shown}
        changed={isChanged(loadouts, operator)}
        onshow={() => (picked = operator)}
      >
        <Select
          captioned
          label={t('ui.loadout.operators.skill')}
          options={skillOptions(operator.elite.skills)}
          value={outfit.skill}
          onchange={(skill) => change(operator, { skill })}
        />
        <Select
          captioned
          label={t('ui.loadout.operators.module')}
          options={moduleOptions(operator.elite.modules)}
          value={outfit.module}
          onchange={(module) => change(operator, { module })}
        />
      </Row>
    {:else}
      <li><p>{t('ui.loadout.operators.none')}</p></li>
    {/each}
  </ul>
</section>
{#if shown}
  {const outfit = $derived(outfitOf(loadouts, shown))}
  <Preview loadouts={own} operator={shown} {elite} {everyOption}>
    <div class="levels stack">
      <Select
        label={t('ui.loadout.operators.potential')}
        options={potentials}
        value={outfit.potential}
        onchange={(potential) => change(shown, { potential })}
      />
      <Select
        label={t('ui.loadout.operators.cultivation')}
        options={cultivations}
        value={outfit.cultivate}
        onchange={(cultivate) => change(shown, { cultivate })}
      />
      <label class="row tight">
        <input type="checkbox" bind:checked={everyOption} />{t('ui.loadout.operators.compare')}
      </label>
    </div>
  </Preview>
{/if}

<style>
  section {
    grid-area: list;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .tools {
    grid-template-columns: minmax(0, 5fr) repeat(2, minmax(0, 3fr));
  }
  .levels {
    display: flex;
    flex-wrap: wrap;
  }
  .levels > :global(div) {
    flex: auto;
  }
  label {
    min-width: var(--touch);
    min-height: var(--touch);
    cursor: pointer;
  }
  ul {
    overflow-y: auto;
  }
  p {
    padding: 0.8rem;
    color: var(--text-soft);
  }
</style>
