<!-- One field of one battle in figures, and the match so far by round. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { content } from '#data/index.ts';
  import { fieldsOf, type BattleSpec } from '#sim/battle/index.ts';
  import { ownRules, type RulesModule } from '#sim/replay/index.ts';
  import TabbedDialog from '#web/lib/ui/TabbedDialog.svelte';
  import MeterTable from '#web/features/meter/MeterTable.svelte';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import { t } from '../wording.ts';
  import ByRound from './ByRound.svelte';
  import DamageOverTime from './DamageOverTime.svelte';
  import Outcomes from './Outcomes.svelte';
  import { Recording } from './recording.svelte.ts';
  import type { SeatedPlayer } from './seats.ts';
  import type { RoundStandings } from './standings.ts';

  interface Props {
    /** Today's, unless given. */
    rules?: RulesModule;
    spec: BattleSpec;
    fieldId: string;
    players: readonly SeatedPlayer[];
    standings: readonly RoundStandings[];
    /** Game seconds. Nothing later is run or shown. */
    until?: number;
    /** In place of the battle's name. */
    chooser?: Snippet;
    onclose: () => void;
  }

  const props: Props = $props();
  // Each on its own, so that a battle is not run again when only its clock has moved.
  const { spec, fieldId, players, standings, until = Infinity, chooser, onclose } = $derived(props);
  const rules = $derived(props.rules ?? ownRules(content));
  const recording = $derived(new Recording(spec, fieldId, rules));
  const { figures } = $derived(recording);
  const onField = $derived(fieldsOf(spec).find((field) => field.fieldId === fieldId)?.players ?? []);
  const fighters = $derived(
    players.filter(({ playerId }) => onField.some((player) => player.playerId === playerId)),
  );

  $effect(() => recording.runTo(until));
  $effect(() => {
    const running = recording;
    return () => running.stop();
  });
</script>

<TabbedDialog
  title={t('ui.analysis.title')}
  tabs={['map', 'damage', 'totals', 'rounds'] as const}
  nameOf={(tab) => t(`ui.analysis.tab.${tab}`)}
  {onclose}
>
  {#snippet tools()}
    <div class="battle one-line">
      {#if chooser}
        {@render chooser()}
      {:else}
        {t(spec.kind === 'unite' ? 'ui.meter.unite' : 'ui.meter.roundOf', {
          round: spec.round,
          names: fighters.map(({ name }) => name),
        })}
      {/if}
    </div>
  {/snippet}
  {#snippet page(tab)}
    {#if tab === 'rounds'}
      <ByRound {players} {standings} />
    {:else if recording.failed}
      <p class="notice" role="alert">{t('ui.analysis.failed')}</p>
    {:else if !figures}
      <div class="notice">
        <Waiting label={t('ui.analysis.running')} />
        <small aria-hidden="true">{t('ui.analysis.at', { seconds: Math.floor(recording.seconds) })}</small>
      </div>
    {:else if tab === 'map'}
      {#key recording}<Outcomes {figures} kind={spec.kind} players={onField} />{/key}
    {:else if tab === 'damage'}
      <DamageOverTime {figures} {fighters} />
    {:else}
      {#each fighters as { playerId, name }, index (index)}
        <MeterTable
          rows={figures.rows.filter((row) => row.playerId === playerId)}
          view="totals"
          heading={name}
        />
      {/each}
      <p class="note small-print">{t('ui.meter.note.totals')}</p>
    {/if}
  {/snippet}
</TabbedDialog>

<style>
  .battle {
    flex: 1 1 0;
    min-width: 7rem;
    max-width: max-content;
    color: var(--text-soft);
    line-height: 1.3;
  }
  .notice {
    display: grid;
    justify-items: center;
    gap: 0.8rem;
    padding: 4rem 2rem;
    text-align: center;
  }
</style>
