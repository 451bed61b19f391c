<script lang="ts">
  import { untrack } from 'svelte';
  import { content } from '#data/index.ts';
  import { rulesOf, type Replay, type RulesFor } from '#sim/replay/index.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import RotateHint from '#web/features/match/hud/notices/RotateHint.svelte';
  import ResultBody from '#web/features/match/screens/ResultBody.svelte';
  import { linkTo, openPage } from '#web/lib/state/route.svelte.ts';
  import { canShow } from '#web/features/statistics/known-content.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import Dialog from '#web/lib/ui/Dialog.svelte';
  import Icon from '#web/lib/ui/Icon.svelte';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import { isTaken } from '#web/features/workshop/playback/keys.ts';
  import { t } from '#web/features/workshop/wording.ts';
  import { phone } from '#web/lib/ui/media.ts';
  import LazyDialog from '#web/app/dialogs/LazyDialog.svelte';
  import Labels from '../Labels.svelte';
  import { stageWords } from '../names.ts';
  import { playersAt, sceneOfSeat, scenesOf, type Scene } from './outline.ts';
  import Picker from './Picker.svelte';
  import ReplayField from './ReplayField.svelte';

  const GLYPHS = {
    back: 'M240 80 64 256l176 176V304h208v-96H240z',
    lab: 'M176 40h160v48h-24v112l132 216c14 26 0 56-32 56H100c-32 0-46-30-32-56l132-216V88h-24zm72 48v126l-52 86h120l-52-86V88z',
  };

  interface Props {
    id: string;
    replay: Replay;
    rulesFor: RulesFor;
    ownSeat?: number;
    /** As the address has it, unchecked. */
    start: { round: number; fieldId?: string };
  }

  const props: Props = $props();
  const { id, replay, rulesFor, ownSeat, start } = untrack(() => ({ ...props }));
  const { result } = replay;
  const rounds = scenesOf(replay);
  const stage = $derived(replay.stageName ?? stageWords(result.stageId));

  /** It is followed from round to round. */
  let seat = ownSeat ?? result.players.find(({ isBot }) => !isBot)?.seat ?? 0;
  const firstRound = rounds.find(([first]) => first?.round === start.round) ?? rounds[0] ?? [];
  let scene = $state.raw(
    firstRound.find(({ fieldId }) => fieldId === start.fieldId) ?? sceneOfSeat(firstRound, seat),
  );
  let showingRecord = $state(!phone.current);
  let dialog = $state<'result' | 'analysis' | 'loadFailed' | null>(null);
  const onclose = (): void => void (dialog = null);

  function show(next: Scene | undefined): void {
    if (!next) return;
    scene = next;
    // So that a reload, or Back from the lab, returns here.
    history.replaceState(null, '', linkTo('replays', `${id}/${next.round}/${next.fieldId}`));
  }

  function chooseField(next: Scene | undefined): void {
    if (next?.spec.kind === 'normal') seat = next.defenders[0]?.seat ?? seat;
    show(next);
  }

  const chooseRound = (scenes: Scene[] = []): void => show(sceneOfSeat(scenes, seat));

  function onkeydown(event: KeyboardEvent): void {
    const shown = scene;
    if (!shown || isTaken(event)) return;
    const index = rounds.findIndex((scenes) => scenes.includes(shown));
    const fields = rounds[index] ?? [];
    const key = event.key.toUpperCase();
    if (key === 'P' || key === 'N') chooseRound(rounds[index + (key === 'N' ? 1 : -1)]);
    else if (key === 'F') chooseField(fields[(fields.indexOf(shown) + 1) % fields.length]);
  }

  async function toLab({ spec, fieldId }: Scene): Promise<void> {
    const lab = await import('#web/features/workshop/lab/open.ts').catch(() => null);
    if (lab) await lab.openInLab(spec, fieldId);
    else dialog = 'loadFailed';
  }
</script>

<svelte:window {onkeydown} />

{#snippet tool(
  label: string,
  glyph: { name: 'card' | 'chart' } | { path: string },
  onclick: () => void,
  expanded?: boolean,
)}
  <Button size={phone.current ? 'square' : 'normal'} aria-label={label} aria-expanded={expanded} {onclick}>
    <Icon {...glyph} />{#if !phone.current}{label}{/if}
  </Button>
{/snippet}

<Screen name="replay" data-round={scene?.round} data-field={scene?.fieldId}>
  <div class="viewer">
    <header>
      <div class="match">
        <IconButton path={GLYPHS.back} label={t('ui.replays.back')} onclick={() => openPage('replays')} />
        <button
          class="outcome panel"
          title={t('ui.replays.result')}
          disabled={!canShow(content, result)}
          onclick={() => (dialog = 'result')}
        >
          <b class={{ won: result.victory }}>{t(`ui.result.${result.reason}.title`)}</b>
          <span class="small-print">
            <bdi>{stage}</bdi> · {t(`ui.difficulty.${result.difficulty}`)}
          </span>
        </button>
        <h1 class="unseen">{t('ui.replays.title', { stage })}</h1>
      </div>
      {#if scene}
        {const shown = $derived(scene)}
        <Picker {rounds} {scene} onround={chooseRound} onscene={chooseField} />
        <div class="tools">
          {@render tool(
            t('ui.replays.record'),
            { name: 'card' },
            () => (showingRecord = !showingRecord),
            showingRecord,
          )}
          {@render tool(t('ui.analysis.title'), { name: 'chart' }, () => (dialog = 'analysis'))}
          {@render tool(t('ui.replays.toLab'), { path: GLYPHS.lab }, () => toLab(shown))}
        </div>
      {/if}
      <div class="labels">
        <Labels
          practice={result.practice}
          house={result.house}
          stageId={result.stageId}
          rules={rulesOf(replay)}
        />
      </div>
    </header>
    {#if scene}
      <ReplayField {scene} rules={rulesFor(scene.spec.rules)} covered={dialog !== null} bind:showingRecord />
    {:else}
      <p class="panel">{t('ui.replays.noBattles')}</p>
    {/if}
  </div>
  {#if dialog === 'result'}
    <Dialog title={t(`ui.result.${result.reason}.title`)} wide {onclose}>
      <svelte:boundary>
        <!-- The keyboard scrolls only what has the focus. -->
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <div class="result" tabindex="0"><ResultBody {result} viewerId="" /></div>
        {#snippet failed()}{t('ui.replays.unshowable')}{/snippet}
      </svelte:boundary>
    </Dialog>
  {:else if dialog === 'analysis' && scene}
    {const { spec, fieldId } = $derived(scene)}
    {const players = $derived(playersAt(replay, scene))}
    <LazyDialog
      title={t('ui.analysis.title')}
      load={() => import('#web/features/workshop/analysis/Analysis.svelte')}
      props={{ rules: rulesFor(spec.rules), spec, fieldId, players, standings: replay.rounds, onclose }}
    />
  {:else if dialog === 'loadFailed'}
    <LoadFailed />
  {/if}
</Screen>
<RotateHint />

<style>
  .viewer {
    --gap: 0.5rem;
    /* What the screen's own buttons take of the bottom edge. */
    --tools: calc(3 * (max(var(--touch), 2.7rem) + var(--edge) / 2));
    display: grid;
    grid-template:
      'header header' auto
      'stage dock' minmax(0, 1fr)
      'transport transport' auto / minmax(0, 1fr) auto;
    row-gap: var(--gap);
    width: 100%;
    height: 100%;
    padding: var(--edge);
    padding-bottom: calc(var(--edge) - 0.4rem);
    pointer-events: none;
  }
  header {
    display: grid;
    grid-area: header;
    grid-template:
      'match rounds tools'
      'labels fields .' / minmax(max-content, 1fr) minmax(0, auto) minmax(max-content, 1fr);
    align-items: center;
    gap: var(--gap);
  }
  .match,
  .tools,
  .labels {
    display: flex;
    gap: 0.4rem;
  }
  .match,
  .tools {
    align-items: center;
    pointer-events: auto;
  }
  .match {
    justify-self: start;
  }
  .tools {
    grid-area: tools;
    justify-self: end;
  }
  .tools :global([aria-expanded='true']) {
    color: var(--lamp);
  }
  .labels {
    flex-wrap: wrap;
    grid-area: labels;
    align-self: start;
    /* They wrap, and do not widen their column. */
    contain: inline-size;
  }
  .result {
    display: grid;
    gap: inherit;
  }
  .outcome {
    display: grid;
    align-content: center;
    max-width: 16rem;
    min-width: var(--touch);
    min-height: max(var(--touch), 2.9rem);
    padding: 0 0.8rem 0.2rem;
    text-align: start;
    white-space: nowrap;
  }
  .outcome:enabled:hover {
    filter: brightness(1.2);
  }
  b {
    font: 700 1.4rem / 1 var(--font-display);
  }
  .won {
    color: var(--lamp);
  }
  span {
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
  }
  p {
    grid-area: stage;
    place-self: center;
    padding: 1rem 1.4rem;
    font-size: var(--text-l);
  }
  @media (--phone), (--below-xl) {
    .viewer {
      --tools: calc(2 * (max(var(--touch), 2.7rem) + var(--edge) / 2) + 2px);
    }
  }
  @media (--phone) {
    .viewer {
      --gap: 4px;
      padding-bottom: 1px;
    }
    header {
      grid-template:
        'match . . tools'
        'labels labels labels labels' / auto minmax(0, max-content) minmax(0, max-content) 1fr;
      row-gap: 0;
    }
    .labels {
      row-gap: 0;
    }
    .labels > :global(span) {
      margin-top: 4px;
    }
    .outcome span {
      display: none;
    }
  }
</style>
