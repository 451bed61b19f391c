<!-- One field of a replay: its board, figures, record and controls. They take their places in the viewer's grid. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { RELEASES, RULES } from '#data/rules.generated.ts';
  import type { RulesModule } from '#sim/replay/index.ts';
  import type { Board, Pick } from '#web/board/types.ts';
  import { focusIsLost } from '#web/lib/ui/focus.ts';
  import BoardCanvas from '#web/features/workshop/playback/BoardCanvas.svelte';
  import BattleReadout from '#web/features/workshop/playback/BattleReadout.svelte';
  import { isTaken } from '#web/features/workshop/playback/keys.ts';
  import { Playback, type Speed } from '#web/features/workshop/playback/playback.svelte.ts';
  import { showPlayback } from '#web/features/workshop/playback/show-playback.ts';
  import PlaybackControls from '#web/features/workshop/playback/PlaybackControls.svelte';
  import { unitGuides } from '#web/features/match/board/unit-guides.ts';
  import LeaderMove from '#web/features/match/hud/notices/LeaderMove.svelte';
  import { battleField } from '#web/features/match/shown.ts';
  import { t, word } from '#web/features/workshop/wording.ts';
  import SidePanel from './SidePanel.svelte';
  import Legend from './Legend.svelte';
  import { differs, type Scene } from './outline.ts';
  import Record from './Record.svelte';
  import RecordedBoard from './RecordedBoard.svelte';
  import { unitIdOf, type Subject } from './subject.ts';
  import SubjectCard from './SubjectCard.svelte';

  interface Props {
    scene: Scene;
    rules: RulesModule;
    showingRecord: boolean;
    /** A dialog covers the board. */
    covered: boolean;
  }

  let { scene, rules, showingRecord = $bindable(), covered }: Props = $props();
  const playback = $derived(new Playback(rules, scene.spec, scene.fieldId));
  const readout = $derived(playback.readout());
  const running = $derived(readout !== null);
  const layers = $derived(readout?.layers ?? {});
  let board = $state.raw<Board | null>(null);
  let subject = $state.raw<Subject | null>(null);
  let lastSpeed: Speed | undefined;

  const warning = $derived.by(() => {
    if (playback.failure) return word(playback.failure);
    if (!differs(scene, playback.result)) return null;
    return t(
      scene.spec.rules === RULES || RELEASES.has(scene.spec.rules)
        ? 'ui.replays.differs'
        : 'ui.replays.differsByRules',
    );
  });

  $effect(() => showPlayback(board, playback));

  $effect(() => {
    const shown = playback;
    subject = null;
    if (lastSpeed) shown.speed = lastSpeed;
    if (board) shown.play();
    return () => void (lastSpeed = untrack(() => shown.speed));
  });

  $effect(() => {
    if (covered) playback.pause();
  });

  $effect(() => {
    const unitId = unitIdOf(subject, playback);
    const field = battleField(scene.spec, scene.fieldId, '');
    if (unitId !== null) board?.setGuides(unitGuides(unitId, playback.inspect(unitId), field));
    else board?.setGuides(subject?.what === 'tile' ? { selectedTile: subject } : {});
  });

  function onpick(pick: Pick | null): void {
    subject = pick?.what === 'unit' || pick?.what === 'tile' ? pick : null;
  }

  let opener: Element | null = null;

  /** The card covers the button that opened it, so the focus goes there and back. */
  async function openCard(chosen: Subject): Promise<void> {
    opener = document.activeElement;
    subject = chosen;
    await tick();
    document.querySelector<HTMLElement>('aside.card > div')?.focus();
  }

  async function closeCard(): Promise<void> {
    subject = null;
    await tick();
    if (opener instanceof HTMLElement && focusIsLost()) opener.focus();
    opener = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !isTaken(event)) void closeCard();
  }
</script>

<svelte:window {onkeydown} />

<div class={['stage', { leader: readout?.leader }]}>
  {#if running}
    <div class="frame"><BoardCanvas bind:board {onpick} /></div>
  {/if}
  {#if warning}<p class="panel" role="alert">{warning}</p>{/if}
  {#if readout}
    <div class="figures">
      {#if readout.leader}<LeaderMove {readout} />{/if}
      <BattleReadout {readout} />
    </div>
  {:else}
    <div class="boards">
      {#each scene.defenders as defender (defender)}<RecordedBoard
          stageId={scene.spec.stageId}
          {defender}
        />{/each}
    </div>
  {/if}
</div>
<div class="transport"><PlaybackControls {playback} /></div>
{#key scene}
  {#if showingRecord}
    <SidePanel
      label={t('ui.replays.record')}
      hidden={subject !== null}
      onclose={() => (showingRecord = false)}
    >
      <Record {scene} {layers} {running} onsubject={openCard} />
      <Legend />
    </SidePanel>
  {/if}
{/key}
{#if subject}
  {#key subject}
    <SidePanel label={t('ui.card.label')} card onclose={closeCard}>
      <SubjectCard {subject} {playback} {layers} />
    </SidePanel>
  {/key}
{/if}

<style>
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: stage;
    align-items: center;
    gap: var(--gap);
    min-width: 0;
  }
  /* No piece waits on the quay, so the figures lie over it. */
  .frame {
    position: absolute;
    inset: 0;
  }
  .leader .frame {
    bottom: 5rem;
  }
  .figures {
    display: grid;
    justify-items: center;
    gap: 2px;
    max-width: 100%;
    margin-top: auto;
  }
  p {
    max-width: 46rem;
    padding: 0.35rem 0.9rem 0.45rem;
    background: #a52a48;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .boards {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: var(--gap);
    width: 100%;
    min-height: 0;
  }
  /* Centred, unless that would cut off the top. */
  .boards > :global(*) {
    margin-block: auto;
  }
  .transport {
    grid-area: transport;
    margin-left: var(--tools);
  }
  @media (--phone) {
    p {
      font-size: var(--text-s);
    }
    .frame {
      bottom: -24px;
    }
    .leader .frame {
      bottom: 48px;
    }
  }
</style>
