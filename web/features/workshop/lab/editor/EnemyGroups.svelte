<!-- Enemies chosen one by one: who, how many, when and from which gate. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import { t, wordName } from '#web/features/workshop/wording.ts';
  import { GLYPHS } from '../glyphs.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import ListRow from '../ListRow.svelte';
  import NumberField from './NumberField.svelte';
  import Picker from './Picker.svelte';
  import { GROUP_LIMITS, GROUP_NUMBERS, newGroup, type Group } from '../scenario/waves.ts';

  const GATE_NAMES = ['lower', 'upper'] as const;

  const { groups, onchange }: { groups: Group[]; onchange: (groups: Group[]) => void } = $props();
  const lab = getLab();
  let picking = $state(false);
</script>

{#each groups as group, index (index)}
  {const { enemyKey } = $derived(group)}
  {const name = $derived(wordName('enemy', enemyKey))}
  <div class="group stack tight" role="group" aria-label={name}>
    <div class="who stack tight">
      <ListRow
        {name}
        line={t(`ui.card.rank.${lookup(content.enemies, enemyKey).rank}`)}
        onclick={() => lab.showEnemy(enemyKey)}
      >
        {#snippet picture()}<Picture kind="figure" id={enemyKey} />{/snippet}
      </ListRow>
      <IconButton
        icon="destroy"
        label={t('ui.lab.removeNamed', { name })}
        onclick={() => onchange(groups.toSpliced(index, 1))}
      />
    </div>
    <div class="numbers stack tight">
      {#each GROUP_NUMBERS as number (number)}
        <NumberField
          caption={t(`ui.lab.group.${number}`)}
          value={group[number]}
          min={number === 'count' ? 1 : 0}
          max={GROUP_LIMITS[number]}
          onchange={(value) => onchange(groups.with(index, { ...group, [number]: value }))}
        />
      {/each}
      <Select
        captioned
        label={t('ui.lab.group.gate')}
        options={GATE_NAMES.map((value) => ({ value, name: t(`ui.lab.group.${value}`) }))}
        value={group.gate}
        onchange={(gate) => onchange(groups.with(index, { ...group, gate }))}
      />
    </div>
  </div>
{/each}
<Button disabled={groups.length >= GROUP_LIMITS.groups} onclick={() => (picking = true)}>
  <Icon path={GLYPHS.plus} />{t('ui.lab.pick.enemy')}
</Button>
{#if picking}
  <Picker
    kind="enemy"
    onpick={(id) => onchange([...groups, newGroup(id)])}
    onclose={() => (picking = false)}
  />
{/if}

<style>
  .group {
    margin-bottom: 0.3rem;
  }
  .who {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .numbers {
    grid-template-columns: repeat(3, minmax(0, 3fr)) minmax(0, 4fr);
  }
</style>
