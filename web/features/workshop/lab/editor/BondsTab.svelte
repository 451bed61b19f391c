<script lang="ts">
  import { content } from '#data/index.ts';
  import { MAX_LAYERS } from '#sim/battle/index.ts';
  import { bondProgress } from '#web/features/match/cards/parts/bond-progress.ts';
  import BondDisc from '#web/features/match/cards/parts/BondDisc.svelte';
  import { entriesIn } from '#web/lib/entries.ts';
  import { t, wordName } from '#web/features/workshop/wording.ts';
  import { bondSettingsOf, spareMembers } from '../scenario/bonds.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { withBondSetting } from '../scenario/lineup.ts';
  import ListRow from '../ListRow.svelte';
  import NumberField from './NumberField.svelte';
  import PlayerChoice from './PlayerChoice.svelte';

  const lab = getLab();
  const { inHand } = $derived(bondSettingsOf(content, lab.player));
  // Nothing on this tab changes the order, so a row stays under the finger that edits it.
  const groups = $derived.by(() => {
    const rows = [...content.bonds.values()]
      .map((bond) => {
        const state = lab.view.bonds.find(({ bondId }) => bondId === bond.id);
        return { bond, state, deployed: (state?.count ?? 0) - (inHand[bond.id] ?? 0) };
      })
      .sort((a, b) => b.deployed - a.deployed);
    return {
      fielded: rows.filter(({ deployed }) => deployed > 0),
      others: rows.filter(({ deployed }) => deployed <= 0),
    };
  });
</script>

<PlayerChoice />
{#each entriesIn(groups) as [group, rows] (group)}
  {#if rows.length > 0}<h2 class="heading subheading">{t(`ui.lab.bonds.${group}`)}</h2>{/if}
  {#each rows as { bond: { id, tiers, counting, hidesLayers }, state } (id)}
    {const name = $derived(wordName('bond', id))}
    {const thresholds = $derived(tiers.map(({ count }) => count))}
    {const { members, next } = $derived(bondProgress(state?.count ?? 0, thresholds, state?.active ?? false))}
    <div>
      <ListRow
        {name}
        line={t(state?.active ? 'ui.lab.bonds.active' : 'ui.lab.bonds.idle', { members, next })}
        onclick={() => (lab.controls.focus = { what: 'bond', id })}
      >
        {#snippet picture()}
          <BondDisc {id} active={state?.active ?? false} struck={state?.off} filled={members / next} />
        {/snippet}
      </ListRow>
      {#if counting === 'hand'}
        <NumberField
          caption={t('ui.bond.held')}
          label={t('ui.lab.bonds.heldOf', { name })}
          value={inHand[id] ?? 0}
          max={spareMembers(content, lab.player, id).length}
          onchange={(held) => lab.edit(withBondSetting(lab.lineup, 'inHand', id, held))}
        />
      {/if}
      {#if !hidesLayers}
        <NumberField
          caption={t('ui.lab.bonds.layers')}
          label={t('ui.lab.bonds.layersOf', { name })}
          value={state?.layers ?? 0}
          max={MAX_LAYERS}
          onchange={(layers) => lab.edit(withBondSetting(lab.lineup, 'layers', id, layers))}
        />
      {/if}
    </div>
  {/each}
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: max(54px, 4.4rem);
    grid-auto-flow: column;
    align-items: center;
    gap: 0.3rem;
  }
</style>
