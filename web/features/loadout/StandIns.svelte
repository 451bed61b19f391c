<script lang="ts">
  import { content } from '#data/index.ts';
  import type { Loadouts } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { withStandIn } from './edits.ts';
  import Face from './Face.svelte';
  import Preview from './Preview.svelte';
  import Row from './Row.svelte';

  const { loadouts, onchange }: { loadouts: Loadouts; onchange: (loadouts: Loadouts) => void } = $props();
  const droppable = [...content.operators.values()].flatMap((operator) =>
    operator.standIn ? { operator, standIn: operator.standIn } : [],
  );
  let shown = $state.raw(droppable[0]?.operator);
</script>

<ul class="well">
  {#each droppable as { operator, standIn } (operator.id)}
    {const dropped = $derived(loadouts.standIns.includes(operator.id))}
    <Row
      {operator}
      line={t(dropped ? 'ui.loadout.standIns.dropped' : 'ui.loadout.standIns.kept')}
      shown={operator === shown}
      changed={dropped}
      onshow={() => (shown = operator)}
    >
      <label class="row">
        <input
          type="checkbox"
          bind:checked={() => dropped, (on) => onchange(withStandIn(loadouts, operator, on))}
        />
        <Face id={standIn} />
        {t('ui.loadout.standIns.use', { name: nameOf('operator', standIn) })}
      </label>
    </Row>
  {/each}
</ul>
{#if shown}<Preview {loadouts} operator={shown} />{/if}

<style>
  ul {
    grid-area: list;
    overflow-y: auto;
  }
  label {
    gap: 0.5rem;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 1.3rem;
    height: 1.3rem;
  }
</style>
