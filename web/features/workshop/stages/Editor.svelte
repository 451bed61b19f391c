<!-- The stage editor's page. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { LIMITS } from '#protocol/constants.ts';
  import { customStageId } from '#sim/custom-stage.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { UNDO_GLYPHS } from '#web/lib/icons/undo-glyphs.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import PageBar from '../PageBar.svelte';
  import { t } from '../wording.ts';
  import BrushCard from './BrushCard.svelte';
  import { draft } from './draft.ts';
  import StageCanvas from './StageCanvas.svelte';
  import { commandOf } from './keys.ts';
  import Library from './Library.svelte';
  import type { Brush } from './painting.ts';
  import Palette from './Palette.svelte';
  import Preview from './Preview.svelte';
  import Route from './Route.svelte';
  import { savedStages } from './saved.ts';
  import SaveButton from './SaveButton.svelte';
  import { LANES, checkStage } from './stage-check.ts';
  import FaultList from './FaultList.svelte';

  const SAMPLE_ROUTE = [2, 0].map((col) => ({ row: 0, col }));

  const { detail }: { detail: string } = $props();
  const hintId = $props.id();
  let brush = $state<Brush>('wall');
  let previewing = $state(false);
  let browsing = $state(false);
  let labFailed = $state(false);

  const check = $derived(checkStage(content, draft.stage));
  const playable = $derived(check.faults.length === 0);
  const fallbackName = $derived(savedStages.freeName((number) => t('ui.stages.numbered', { number })));
  const named = $derived({ ...draft.stage, name: draft.stage.name.trim() || fallbackName });

  function onkeydown(event: KeyboardEvent): void {
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    if (command === 'undo' || command === 'redo') draft[command]();
    else brush = command;
  }

  function tryInLab(): void {
    import('../lab/open.ts')
      .then(({ openStageInLab }) => openStageInLab(customStageId(draft.stage)))
      .catch(() => (labFailed = true));
  }
</script>

<svelte:window {onkeydown} />

<Screen name="stages" dim={!previewing} data-detail={detail}>
  <div class={['page', { previewing }]}>
    <PageBar page="stages">
      {#each [['undo', draft.history.past], ['redo', draft.history.future]] as const as [command, steps] (command)}
        <IconButton
          path={UNDO_GLYPHS[command]}
          label={t(`ui.stages.${command}`)}
          disabled={steps.length === 0}
          onclick={() => draft[command]()}
        />
      {/each}
      <Button
        look={previewing ? 'frost' : 'plain'}
        aria-pressed={previewing}
        onclick={() => (previewing = !previewing)}
      >
        <Icon name="watch" />{t('ui.stages.preview')}
      </Button>
      <Button onclick={() => (browsing = true)}><Icon name="map" />{t('ui.stages.open')}</Button>
      <Button disabled={!playable} onclick={tryInLab}><Icon name="fight" />{t('ui.stages.try')}</Button>
      <SaveButton stage={named} {playable} onsaved={(name) => draft.change({ name })} />
    </PageBar>
    {#if previewing}
      <div class="preview"><Preview {check} /></div>
    {:else}
      <section class="map panel stack loose">
        <div class="fit middle"><StageCanvas {check} {brush} {hintId} /></div>
        <footer class="row">
          {#each LANES as lane (lane)}
            <span class="row">
              <svg viewBox="0.2 -0.3 2 0.6" aria-hidden="true"><Route {lane} tiles={SAMPLE_ROUTE} /></svg>
              {t(`ui.stages.lane.${lane}`)}
            </span>
          {/each}
          <p id={hintId}>{t('ui.stages.hint')}</p>
        </footer>
      </section>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <section class="side panel" tabindex="0" aria-label={t('ui.stages.about')}>
        <input
          class="well text-field large"
          type="text"
          aria-label={t('ui.stages.name')}
          placeholder={fallbackName}
          maxlength={LIMITS.stageNameLength}
          autocomplete="off"
          enterkeyhint="done"
          bind:value={() => draft.stage.name, (name) => draft.change({ name }, 'typing')}
        />
        <FaultList {check} />
        <BrushCard {brush} stage={check.stage} />
      </section>
      <div class="palette"><Palette bind:brush /></div>
    {/if}
  </div>
</Screen>
{#if browsing}
  <Library current={named} onopen={(stage) => draft.change(stage)} onclose={() => (browsing = false)} />
{/if}
{#if labFailed}<LoadFailed />{/if}

<style>
  .page {
    --gap: calc(var(--edge) * 0.6 + 1.6px);
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) max(19rem, 200px);
    gap: var(--gap);
    width: 100%;
    height: 100%;
    padding: var(--edge);
  }
  .previewing {
    pointer-events: none;
  }
  .page > :global(header) {
    grid-column: 1 / -1;
    pointer-events: auto;
  }
  .preview {
    grid-area: 2 / 1 / -1 / -1;
    padding-top: 8vh;
  }
  .map {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 0.4rem 1rem 0.7rem;
  }
  .fit {
    container-type: size;
  }
  footer,
  footer span {
    font-size: var(--text-s);
  }
  footer {
    gap: 1.2rem;
  }
  footer span {
    flex: none;
  }
  footer svg {
    width: 4.4rem;
  }
  footer p {
    margin-left: auto;
    color: var(--text-soft);
    text-align: end;
  }
  .side {
    display: grid;
    align-content: start;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    padding: 0.8rem;
    overflow-y: auto;
    outline-offset: -3px;
  }
  /* Clear of the tools in the corner. */
  .palette {
    display: grid;
    grid-column: 1 / -1;
    justify-content: center;
    padding-left: max(9.8rem, 96px);
  }
  @media (pointer: coarse) {
    footer p {
      display: none;
    }
  }
  @media (--below-l) {
    .page > :global(header .normal .icon) {
      display: none;
    }
  }
  @media (--phone) {
    .page {
      grid-template-columns: minmax(420px, 2fr) minmax(0, 1fr);
    }
    .map {
      grid-template-rows: minmax(0, 1fr);
      padding: 2px 5px 5px;
    }
    footer {
      display: none;
    }
    .side {
      gap: 5px;
      padding: 6px;
    }
    .palette {
      padding-left: 96px;
    }
  }
</style>
