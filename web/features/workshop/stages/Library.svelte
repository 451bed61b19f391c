<!-- The stages to start from, and the files. Opening one is a step that can be undone. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import type { NamedStage } from '#protocol/stage.ts';
  import { customStageId, stageName, stageOf } from '#sim/custom-stage.ts';
  import { BOARD } from '#sim/grid.ts';
  import type { Text } from '#sim/text.ts';
  import { ask } from '#web/lib/state/question.ts';
  import FileButtons from '#web/lib/storage/FileButtons.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { MOST_SAVED } from '#web/lib/storage/named-list.ts';
  import { t, word } from '../wording.ts';
  import { STAGE_FILE } from './file.ts';
  import Ground from './Ground.svelte';
  import { BLANK, tidied } from './painting.ts';
  import { savedStages } from './saved.ts';

  interface Props {
    /** The one in the editor. */
    current: NamedStage;
    onopen: (stage: NamedStage) => void;
    onclose: () => void;
  }

  const { current, onopen, onclose }: Props = $props();
  const shipped = $derived(
    [...content.stages.values()].map((stage) => ({ name: word(stageName(stage.id)), ...tidied(stage) })),
  );
  let problem = $state.raw<Text | null>(null);

  async function open(stage: NamedStage): Promise<void> {
    const kept = [stage, BLANK, ...shipped, ...savedStages.value];
    const isKept = kept.some((other) => customStageId(other) === customStageId(current));
    if (!isKept && !(await ask('ui.stages.unsaved'))) return;
    onopen(stage);
    onclose();
  }

  async function remove(name: string): Promise<void> {
    if (await ask('ui.stages.delete', { name })) problem = savedStages.remove(name);
  }
</script>

{#snippet opener(stage: NamedStage)}
  <button type="button" class="stage well stack" onclick={() => open(stage)}>
    <svg viewBox="{BOARD.c0 - 0.5} {-BOARD.r1 - 0.5} 9 4" aria-hidden="true">
      <Ground stage={stageOf(content, customStageId(stage))} rect={BOARD} />
    </svg>
    <span>{stage.name || t('ui.stages.blank')}</span>
  </button>
{/snippet}

<Dialog title={t('ui.stages.library')} wide {onclose}>
  <h3><small>{t('ui.stages.yours', { saved: savedStages.value.length, most: MOST_SAVED })}</small></h3>
  <ul class="saved">
    {#each savedStages.value as stage (stage)}
      <li class="row tight">
        {@render opener(stage)}
        <IconButton
          icon="destroy"
          label={t('ui.stages.delete.named', { name: stage.name })}
          onclick={() => remove(stage.name)}
        />
      </li>
    {:else}
      <li class="none row tight">{t('ui.stages.none')}</li>
    {/each}
  </ul>
  <h3><small>{t('ui.stages.startFrom')}</small></h3>
  <ul>
    {#each [{ name: '', ...BLANK }, ...shipped] as stage, index (index)}<li>
        {@render opener(stage)}
      </li>{/each}
  </ul>
  {#snippet actions()}
    <div class="row">
      {#if problem}
        <p class="failed" role="alert">{word(problem)}</p>
      {:else}
        <p>{t('ui.stages.undoable')}</p>
      {/if}
      <FileButtons
        kind={STAGE_FILE}
        exported={() => current}
        onimport={open}
        onproblem={(text) => (problem = text)}
      />
    </div>
  {/snippet}
</Dialog>

<style>
  h3 {
    font: inherit;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(10rem, 136px), 1fr));
    gap: 0.5rem;
  }
  .saved {
    grid-template-columns: repeat(auto-fill, minmax(max(13rem, 184px), 1fr));
  }
  li > :global(.square.button) {
    flex: none;
  }
  .stage {
    align-content: start;
    width: 100%;
    height: 100%;
    padding: 0.35rem 0.35rem 0.5rem;
    overflow-wrap: anywhere;
  }
  .stage:hover {
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  svg {
    width: 100%;
    border-radius: var(--radius-s);
  }
  div {
    gap: 0.5rem;
  }
  p,
  .none {
    flex: auto;
    grid-column: 1 / -1;
    color: var(--text-soft);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .failed {
    color: var(--warn);
  }
</style>
