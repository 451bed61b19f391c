<!-- The stage, the enemies and the seed. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { customStageId, stageName } from '#sim/custom-stage.ts';
  import { digestOf } from '#sim/digest.ts';
  import { DIFFICULTIES, MODES } from '#sim/ruleset/index.ts';
  import { nameOf } from '#sim/text.ts';
  import Select from '#web/features/loadout/Select.svelte';
  import Picture from '#web/features/match/cards/parts/Picture.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { savedStages } from '#web/features/workshop/stages/saved.ts';
  import { t, word, wordName } from '#web/features/workshop/wording.ts';
  import { numberOptions, optionsOf } from '#web/features/loadout/options.ts';
  import EnemyGroups from './EnemyGroups.svelte';
  import { isPlayableStage } from '../scenario/faults.ts';
  import { getLab } from '../lab-state.svelte.ts';
  import { onStage } from '../scenario/lineup.ts';
  import ListRow from '../ListRow.svelte';
  import NumberField from './NumberField.svelte';
  import { headcounts } from '../scenario/previews.ts';
  import { withNight, withSeed } from '../scenario/scenario.ts';
  import { facing, FOES, lastRoundOf, leadersFor, waveChoiceOf, type WaveChoice } from '../scenario/waves.ts';

  const SWITCH = ['off', 'on'] as const;
  const MOST_SEED = 2 ** 32 - 1;
  const MOST_TEAM_LP = 999;

  const lab = getLab();
  const { spec } = $derived(lab);
  const choice = $derived(waveChoiceOf(content, spec));
  const isRecorded = $derived(
    digestOf(facing(content, lab.scenario, lab.player, choice).spec.spawns) !== digestOf(spec.spawns),
  );

  const ownStages = $derived(
    savedStages.value
      .map((stage) => ({ name: stage.name, value: customStageId(stage) }))
      .filter(({ value }) => isPlayableStage(content, value)),
  );
  const stages = $derived.by(() => {
    const ids = new Set([...content.stages.keys(), ...ownStages.map(({ value }) => value), spec.stageId]);
    return optionsOf(
      [...ids],
      (id) => ownStages.find(({ value }) => value === id)?.name ?? word(stageName(id)),
    );
  });
  const entries = $derived(
    [...content.waveEntries.values()].map(({ id, faction, normal, elite, special }) => ({
      value: id,
      name: t('ui.lab.battle.entryName', {
        faction: nameOf('faction', faction),
        enemies: [normal, elite, special].map((enemy) => nameOf('enemy', enemy)),
      }),
    })),
  );

  function choose(change: Partial<WaveChoice>): void {
    lab.change(facing(content, lab.scenario, lab.player, { ...choice, ...change }));
  }

  function reseed(): void {
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    lab.edit(withSeed(spec, seed));
  }
</script>

<div class="pair">
  <Select
    captioned
    label={t('ui.lab.battle.stage')}
    options={stages}
    value={spec.stageId}
    onchange={(id) => lab.edit(onStage(content, spec, id))}
  />
  <Select
    captioned
    label={t('ui.house.rule.night')}
    options={optionsOf(SWITCH, (state) => t(`ui.house.${state}`))}
    value={spec.night ? 'on' : 'off'}
    onchange={(state) => lab.edit(withNight(spec, state === 'on'))}
  />
</div>
<div class="pair">
  <Select
    captioned
    label={t('ui.lobby.mode')}
    options={optionsOf(MODES, (mode) => t(`ui.mode.${mode}`))}
    value={choice.mode}
    onchange={(mode) => choose({ mode })}
  />
  <Select
    captioned
    label={t('ui.lobby.difficulty')}
    options={optionsOf(DIFFICULTIES, (difficulty) => t(`ui.difficulty.${difficulty}`))}
    value={choice.difficulty}
    onchange={(difficulty) => choose({ difficulty })}
  />
</div>
<div class="pair">
  <Select
    captioned
    label={t('ui.lab.battle.foe')}
    options={optionsOf(FOES, (foe) => t(`ui.lab.battle.foes.${foe}`))}
    value={choice.foe}
    onchange={(foe) => choose({ foe })}
  />
  {#if spec.boss}
    {const boss = $derived(spec.boss)}
    <NumberField
      caption={t('ui.hud.teamLp')}
      value={boss.teamLp}
      min={1}
      max={MOST_TEAM_LP}
      onchange={(teamLp) => lab.edit({ ...spec, boss: { ...boss, teamLp } })}
    />
  {:else}
    <Select
      captioned
      label={t('ui.hud.round')}
      options={numberOptions(1, lastRoundOf(content, choice))}
      value={choice.round}
      onchange={(round) => choose({ round })}
    />
  {/if}
</div>
{#if choice.foe === 'leader'}
  <Select
    captioned
    label={t('ui.card.rank.leader')}
    options={optionsOf(leadersFor(content, choice), (id) => wordName('enemy', id))}
    value={choice.leaderId}
    onchange={(leaderId) => choose({ leaderId })}
  />
{/if}
{#if choice.foe !== 'enemies'}
  <Select
    captioned
    label={t('ui.lab.battle.entry')}
    options={entries}
    value={choice.entryId}
    onchange={(entryId) => choose({ entryId })}
  />
{/if}
{#if isRecorded}
  <p class="small-print">{t(spec.kind === 'unite' ? 'ui.lab.battle.unite' : 'ui.lab.battle.recorded')}</p>
{/if}
<h2 class="heading subheading">{t('ui.hud.enemies')}</h2>
{#if choice.foe === 'enemies'}
  <EnemyGroups groups={choice.groups} onchange={(groups) => choose({ groups })} />
{:else}
  {#each headcounts(lab.field) as [enemyKey, count] (enemyKey)}
    <ListRow
      name={wordName('enemy', enemyKey)}
      line={t('ui.card.inWave', { count })}
      onclick={() => lab.showEnemy(enemyKey)}
    >
      {#snippet picture()}<Picture kind="figure" id={enemyKey} />{/snippet}
    </ListRow>
  {/each}
{/if}
<div class="seed">
  <NumberField
    caption={t('ui.lab.battle.seed')}
    value={spec.seed}
    max={MOST_SEED}
    onchange={(seed) => lab.edit(withSeed(spec, seed))}
  />
  <IconButton icon="reroll" label={t('ui.lab.battle.reseed')} onclick={reseed} />
</div>

<style>
  .seed {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem;
  }
</style>
