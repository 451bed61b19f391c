<!-- The four slots, and below them those who can fill the chosen one. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { isCustom, type OperatorDef } from '#sim/content.ts';
  import {
    CUSTOM_SLOT_IDS,
    CUSTOM_SLOTS,
    slotsOf,
    type CustomSlot,
    type Loadouts,
  } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import { TIER_NUMERALS } from '#web/features/match/looks.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { withPick } from './edits.ts';
  import Face from './Face.svelte';
  import Preview from './Preview.svelte';
  import Row from './Row.svelte';

  const { loadouts, onchange }: { loadouts: Loadouts; onchange: (loadouts: Loadouts) => void } = $props();
  const candidates = [...content.operators.values()].filter(isCustom);
  const holderOf = (each: CustomSlot): OperatorDef | undefined =>
    candidates.find(({ id }) => id === loadouts.diy[each]?.charId);

  let slot = $state<CustomSlot>('5a');
  let picked = $state.raw<OperatorDef>();
  const shown = $derived(picked ?? holderOf(slot) ?? candidates[0]);

  function choose(next: CustomSlot): void {
    slot = next;
    picked = holderOf(next) ?? picked;
  }

  function lineOf({ source, branch, bonds }: OperatorDef): string {
    return t('ui.loadout.slots.line', {
      kind: t(source === 'reserve' ? 'ui.loadout.slots.reserve' : 'ui.loadout.slots.prototype'),
      profession: nameOf('profession', branch.profession),
      bonds: bonds.map((bond) => nameOf('bond', bond)),
    });
  }
</script>

<section class="stack">
  <div class="slots">
    {#each CUSTOM_SLOT_IDS as each (each)}
      {const holder = $derived(holderOf(each))}
      <button class="option well row" aria-pressed={each === slot} onclick={() => choose(each)}>
        {#if holder}<Face id={holder.id} tier={CUSTOM_SLOTS[each]} />{:else}<i></i>{/if}
        <span class="stack tight">
          <small>{t('ui.loadout.tier', { numeral: TIER_NUMERALS[CUSTOM_SLOTS[each]] ?? '' })}</small>
          <b>{holder ? wordName('operator', holder.id) : t('ui.loadout.slots.empty')}</b>
        </span>
      </button>
    {/each}
  </div>
  <ul class="well">
    {#each candidates as operator (operator.id)}
      {const holds = $derived(slotsOf(loadouts, operator.id).includes(slot))}
      <Row
        {operator}
        line={lineOf(operator)}
        shown={operator === shown}
        changed={false}
        onshow={() => (picked = operator)}
      >
        <Button
          look={holds ? 'frost' : 'plain'}
          onclick={() => onchange(withPick(loadouts, slot, holds ? null : operator))}
        >
          {t(holds ? 'ui.loadout.slots.remove' : 'ui.loadout.slots.fill')}
        </Button>
      </Row>
    {/each}
  </ul>
</section>
{#if shown}<Preview {loadouts} operator={shown} />{/if}

<style>
  section {
    grid-area: list;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .slots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(88px, 1fr));
    gap: 0.4rem;
  }
  button {
    gap: 0.5rem;
    padding: 4px;
    text-align: start;
    outline-offset: -2px;
  }
  i {
    flex: none;
    width: max(44px, 3rem);
    height: max(44px, 3rem);
    border: 2px dashed var(--night-400);
    border-radius: var(--radius-s);
  }
  ul {
    overflow-y: auto;
  }
</style>
