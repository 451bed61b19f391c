<!-- The analysis of a match under way: each battle as far as it is known, under the rules that fought it. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { fieldsOf } from '#sim/battle/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import Select from '#web/features/loadout/Select.svelte';
  import type { MeteredBattle } from '#web/features/meter/battle-log.svelte.ts';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { loadRulesOf } from '../replays/viewer/load-rules.ts';
  import { t } from '../wording.ts';
  import Analysis from './Analysis.svelte';
  import type { SeatedPlayer } from './seats.ts';
  import { standingsSeen } from './standings.ts';

  interface Props {
    battles: readonly MeteredBattle[];
    /** The one that it opens on. */
    first: MeteredBattle;
    players: readonly SeatedPlayer[];
    onclose: () => void;
  }

  const { battles, first, players, onclose }: Props = $props();
  const keyOf = (battleId: string, fieldId: string): string => `${battleId} ${fieldId}`;
  // svelte-ignore state_referenced_locally
  let chosenKey = $state(keyOf(first.battleId, first.fieldId));

  const fields = $derived(
    battles.flatMap((battle) =>
      fieldsOf(battle.spec).map(({ fieldId, players: fighters }) => {
        const names = players
          .filter(({ seat }) => fighters.some((fighter) => fighter.seat === seat))
          .map(({ name }) => name);
        const title = battle.kind === 'unite' ? 'ui.meter.unite' : 'ui.meter.roundOf';
        const name = t(title, { round: battle.round, names });
        return { battle, fieldId, name, value: keyOf(battle.battleId, fieldId) };
      }),
    ),
  );
  const shown = $derived(fields.find(({ value }) => value === chosenKey) ?? { battle: first, ...first });
  const standings = $derived(standingsSeen(content, battles));
  const hashes = $derived([...new Set(battles.map(({ spec }) => spec.rules))].join(' '));
  const loading = $derived(
    Promise.all(hashes.split(' ').map(async (hash) => [hash, await loadRulesOf(hash)] as const)),
  );
</script>

{#snippet chooser()}
  <Select
    label={t('ui.meter.battle')}
    options={fields}
    value={chosenKey}
    onchange={(key) => (chosenKey = key)}
  />
{/snippet}

{#await loading then loaded}
  {const rules = $derived(loaded.find(([hash]) => hash === shown.battle.spec.rules)?.[1])}
  {#if rules}
    <Analysis
      {rules}
      spec={shown.battle.spec}
      fieldId={shown.fieldId}
      until={shown.battle.seconds}
      {players}
      {standings}
      {chooser}
      {onclose}
    />
  {:else}
    <Dialog title={t('ui.analysis.title')} {onclose}>
      {@render chooser()}
      <p>{t('ui.meter.otherRules')}</p>
    </Dialog>
  {/if}
{:catch}
  <LoadFailed />
{/await}
