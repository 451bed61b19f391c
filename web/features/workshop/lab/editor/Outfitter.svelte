<!-- An operator's form, skill, module, items and training. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { formOf, lookup } from '#sim/content.ts';
  import { MAX_CULTIVATION, MAX_POTENTIAL, NO_MODULE } from '#sim/loadout.ts';
  import { choiceOf, hasFreeLoadout, ITEM_SLOTS, wornBy, type PieceView } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { iconPath } from '#web/lib/icons/content.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import { pieceName } from '#web/features/match/cards/parts/names.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t } from '#web/features/workshop/wording.ts';
  import { moduleOptions, numberOptions, skillOptions } from '#web/features/loadout/options.ts';
  import { GLYPHS } from '../glyphs.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { outfitted, type Outfit } from '../scenario/lineup.ts';
  import Picker from './Picker.svelte';

  const FORMS = ['normal', 'elite'] as const;

  const { piece }: { piece: PieceView } = $props();
  const lab = getLab();
  const operator = $derived(lookup(content.operators, piece.id));
  const { skills, modules = [] } = $derived(formOf(operator, piece.golden));
  const choice = $derived(choiceOf(content, piece));
  const items = $derived(wornBy(piece));
  let picking = $state(false);

  const fit = (outfit: Outfit): void => lab.edit(outfitted(lab.lineup, piece.uid, outfit));
</script>

<div class="pair">
  <Select
    captioned
    label={t('ui.codex.form.label')}
    options={FORMS.map((value) => ({ value, name: t(`ui.codex.form.${value}`) }))}
    value={piece.golden ? 'elite' : 'normal'}
    onchange={(form) => fit({ golden: form === 'elite' })}
  />
  {#if hasFreeLoadout(operator) && !choice.standIn}
    <Select
      captioned
      label={t('ui.loadout.operators.potential')}
      options={numberOptions(1, MAX_POTENTIAL)}
      value={choice.potential ?? MAX_POTENTIAL}
      onchange={(potential) => fit({ kit: { potential } })}
    />
    <Select
      captioned
      label={t('ui.loadout.operators.cultivation')}
      options={numberOptions(0, MAX_CULTIVATION)}
      value={choice.cultivation ?? 0}
      onchange={(cultivation) => fit({ kit: { cultivation } })}
    />
  {/if}
</div>
{#if hasFreeLoadout(operator) && !choice.standIn}
  <div class="pair">
    {#if skills.length > 0}
      <Select
        captioned
        label={t('ui.loadout.operators.skill')}
        options={skillOptions(skills)}
        value={choice.skillIndex}
        onchange={(skillIndex) => fit({ kit: { skillIndex } })}
      />
    {/if}
    {#if modules.length > 0}
      <Select
        captioned
        label={t('ui.loadout.operators.module')}
        options={moduleOptions(modules)}
        value={choice.moduleId ?? NO_MODULE}
        onchange={(moduleId) => fit({ kit: { moduleId } })}
      />
    {/if}
  </div>
{/if}
{#each items as item, slot (slot)}
  {const forms = $derived(lookup(content.items, item.id).merged ? [0, 1] : [0])}
  <div class="item">
    <Icon path={iconPath('item', item.id)} />
    <Select
      captioned
      label={t('ui.lab.unit.item', { n: slot + 1 })}
      options={forms.map((value) => ({ value, name: pieceName('item', item.id, value === 1) }))}
      value={Number(item.golden)}
      onchange={(merged) => fit({ items: items.with(slot, { ...item, golden: merged === 1 }) })}
    />
    <IconButton
      icon="destroy"
      label={t('ui.lab.removeNamed', { name: nameOf('item', item.id) })}
      onclick={() => fit({ items: items.toSpliced(slot, 1) })}
    />
  </div>
{/each}
{#if items.length < ITEM_SLOTS}
  <Button onclick={() => (picking = true)}><Icon path={GLYPHS.plus} />{t('ui.lab.pick.item')}</Button>
{/if}
{#if picking}
  <Picker
    kind="item"
    onpick={(id) => fit({ items: [...items, { uid: items.length, id, golden: false }] })}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .item {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem;
  }
  .item > :global(.icon) {
    color: var(--lamp);
    font-size: 2rem;
  }
</style>
