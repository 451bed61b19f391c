<!-- Any line-up against any enemies, with no server. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { content } from '#data/index.ts';
  import { text, type Text } from '#sim/text.ts';
  import { escape, reconcile } from '#web/lib/input/controls.ts';
  import { linkTo } from '#web/lib/state/route.svelte.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import { rememberFocus } from '#web/lib/ui/focus.ts';
  import Icon from '#web/lib/ui/Icon.svelte';
  import KeyCap from '#web/lib/ui/KeyCap.svelte';
  import { keysAreTaken } from '#web/lib/ui/floating.ts';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import PageBar from '../PageBar.svelte';
  import LeaderMove from '#web/features/match/hud/notices/LeaderMove.svelte';
  import BattleReadout from '../playback/BattleReadout.svelte';
  import PlaybackControls from '../playback/PlaybackControls.svelte';
  import { t, word } from '../wording.ts';
  import { isPlayableStage } from './scenario/faults.ts';
  import { GLYPHS } from './glyphs.ts';
  import { LabState, setLab } from './lab-state.svelte.ts';
  import LabBoard from './LabBoard.svelte';
  import { onStage } from './scenario/lineup.ts';
  import { STAGE_PREFIX } from './scenario/link.ts';
  import { outcomeOf, SPREAD_RUNS } from './runs/outcomes.ts';
  import Panel from './Panel.svelte';
  import { readLink } from './scenario/reading.ts';
  import ShareDialog from './ShareDialog.svelte';

  const { detail }: { detail: string } = $props();
  const lab = setLab(new LabState());
  const readout = $derived(lab.playback?.readout());
  let sharing = $state(false);
  let problem = $state.raw<Text | null>(null);
  let mounted = true;

  async function follow(link: string): Promise<void> {
    if (link.startsWith(STAGE_PREFIX)) {
      const stageId = link.slice(STAGE_PREFIX.length);
      if (isPlayableStage(content, stageId)) lab.edit(onStage(content, lab.spec, stageId));
      else problem = text('ui.lab.link.badStage');
    } else {
      const read = await readLink(content, link);
      if (!mounted || link !== detail) return;
      if ('value' in read) await lab.open(read.value);
      else problem = read.problem;
    }
    // Or a reload would bring the link's scenario back over the work since.
    location.replace(linkTo('lab'));
  }

  $effect(() => {
    if (detail) untrack(() => follow(detail));
  });

  $effect(() => reconcile(lab.controls, lab));
  $effect(() => lab.stopIfOutdated());

  $effect(() => {
    const { spec, result } = lab.playback ?? {};
    if (spec && result) untrack(() => lab.record({ spec, outcome: outcomeOf(spec, result) }));
  });

  onDestroy(() => {
    mounted = false;
    lab.seedRuns?.stop();
  });

  /** Or Space would press Edit, which has taken the place of Run, instead of pausing. */
  function takeKeyboard(bar: HTMLElement): () => void {
    const returnFocus = rememberFocus();
    bar.querySelector<HTMLElement>('[data-timeline]')?.focus();
    return returnFocus;
  }

  function onkeydown(event: KeyboardEvent): void {
    const { target, ctrlKey, metaKey, altKey } = event;
    if (target instanceof Element && target.matches('input[type=number]')) return;
    if (keysAreTaken()) return;
    const key = event.key.toLowerCase();
    const { selected, controls } = lab;
    if (ctrlKey || metaKey || altKey) {
      if (key === 'z' && !altKey && !event.shiftKey) lab.undo();
    } else if (key === 'escape') {
      if (controls.gesture || controls.focus) escape(controls);
      else lab.stop();
    } else if (selected && !(target instanceof HTMLSelectElement)) {
      if (key === 'r') lab.turn(selected);
      else if (key === 'delete' || key === 'backspace') lab.remove(selected);
    }
  }
</script>

<svelte:window {onkeydown} />

<Screen name="lab">
  <div class={['lab', { folded: lab.folded }]}>
    <div class="top">
      <PageBar page="lab">
        <IconButton
          path={GLYPHS.undo}
          label={t('ui.lab.undo')}
          disabled={!lab.canUndo}
          onclick={() => lab.undo()}
        />
        <Button onclick={() => (sharing = true)}><Icon name="copy" />{t('ui.lab.share.open')}</Button>
        <IconButton
          path={lab.folded ? GLYPHS.unfold : GLYPHS.fold}
          label={t('ui.lab.panel')}
          aria-expanded={!lab.folded}
          onclick={() => (lab.folded = !lab.folded)}
        />
      </PageBar>
    </div>
    <div class={['board', { fought: readout, leader: readout?.leader }]}><LabBoard /></div>
    {#if readout?.leader}<div class="move"><LeaderMove {readout} /></div>{/if}
    {#if readout}<div class="figures"><BattleReadout {readout} /></div>{/if}
    <div class="side" hidden={lab.folded}><Panel /></div>
    <div class="bottom row">
      {#if lab.playback}
        <div class="playing" {@attach takeKeyboard}><PlaybackControls playback={lab.playback} /></div>
      {:else}
        <!-- Off the board, where Remove would cover the piece's neighbours. -->
        {#if lab.selected}
          {const piece = $derived(lab.selected)}
          <div class="piece">
            <Button onclick={() => lab.turn(piece)}>
              <Icon path={GLYPHS.turn} />{t('ui.lab.unit.turn')}<KeyCap name="R" />
            </Button>
            <Button look="danger" onclick={() => lab.remove(piece)}>
              <Icon name="destroy" />{t('ui.lab.unit.remove')}<KeyCap name="Del" />
            </Button>
          </div>
        {/if}
        <Button onclick={() => lab.runSeeds()}>
          <Icon name="chart" />{t('ui.lab.seeds.run', { runs: SPREAD_RUNS })}
        </Button>
      {/if}
      <Button
        look={lab.playback ? 'frost' : 'primary'}
        size="large"
        onclick={() => (lab.playback ? lab.stop() : lab.run())}
      >
        <Icon name={lab.playback ? 'place' : 'fight'} />{t(lab.playback ? 'ui.lab.edit' : 'ui.lab.run')}
      </Button>
    </div>
  </div>
  {#if sharing}<ShareDialog onclose={() => (sharing = false)} />{/if}
  {#if problem}
    <Dialog title={t('ui.lab.link.failed')} onclose={() => (problem = null)}>
      <p role="alert">{word(problem)}</p>
      <p>{t('ui.lab.unchanged')}</p>
    </Dialog>
  {/if}
</Screen>

<style>
  .lab {
    --gap: max(4px, calc(var(--edge) * 0.6));
    display: grid;
    grid-template:
      'top top' auto
      'board side' minmax(0, 1fr)
      'bottom bottom' auto / minmax(0, 1fr) clamp(250px, 32vw, max(290px, 25rem));
    gap: var(--gap);
    width: 100%;
    height: 100%;
    padding: var(--edge);
    pointer-events: none;
  }
  .folded {
    grid-template: 'top' auto 'board' minmax(0, 1fr) 'bottom' auto / minmax(0, 1fr);
  }
  .top {
    grid-area: top;
  }
  .top :global(:is(button, nav)),
  .bottom > :global(*),
  .side {
    pointer-events: auto;
  }
  .board {
    grid-area: board;
  }
  /* Clear of the figures, which would cover a skill's name. */
  .fought {
    padding-top: 2.4rem;
  }
  .leader {
    padding-block: 2.4rem;
  }
  .move {
    grid-area: board;
    place-self: end center;
    pointer-events: none;
  }
  .figures {
    grid-area: board;
    place-self: start center;
    max-width: 100%;
  }
  .side {
    grid-area: side;
  }
  .bottom {
    grid-area: bottom;
    justify-content: end;
    gap: var(--gap);
    height: max(52px, 4rem);
    /* The screen's own tools are on the left. */
    margin-left: calc(3 * (max(var(--touch), 2.7rem) + var(--gap)));
  }
  .piece {
    display: flex;
    gap: var(--gap);
    margin-inline: auto;
  }
  .playing {
    flex: 1;
    min-width: 0;
  }
  @media (--phone), (--below-xl) {
    .bottom {
      margin-left: calc(2 * (max(var(--touch), 2.7rem) + var(--gap)));
    }
  }
</style>
