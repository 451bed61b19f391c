<!-- A past battle from just before a leak, over the whole page. In a match it borrows the prep's board. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { TICKS_PER_SECOND } from '#sim/battle/index.ts';
  import { text } from '#sim/text.ts';
  import type { Board } from '#web/board/types.ts';
  import { getDebrief } from '#web/features/debrief/debrief.svelte.ts';
  import BoardHost from '#web/features/match/board/BoardHost.svelte';
  import { battleField } from '#web/features/match/shown.ts';
  import { NO_ZOOM } from '#web/lib/input/zoom.ts';
  import { toasts } from '#web/lib/state/toasts.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Button from '#web/lib/ui/Button.svelte';
  import { rememberFocus } from '#web/lib/ui/focus.ts';
  import IconButton from '#web/lib/ui/IconButton.svelte';
  import { Playback } from '../playback/playback.svelte.ts';
  import { showPlayback } from '../playback/show-playback.ts';
  import { loadRulesOf } from '../replays/viewer/load-rules.ts';
  import type { LeakGroup } from './leak-report.ts';
  import { clipRefusal, prepSeconds } from './prep-time.ts';
  import { hpLeft, whatLeaked, whyItLeaked } from './words.ts';

  /** Game seconds, played at half a match's speed. */
  const LEAD = 6;

  const { groups, first, onclose }: { groups: LeakGroup[]; first: LeakGroup; onclose: () => void } = $props();
  const { play } = getDebrief();
  let group = $derived(first);
  let board = $state.raw<Board | null>(null);
  let playback = $state.raw<Playback | null>(null);
  const { spec, fieldId } = $derived(group);
  const index = $derived(groups.indexOf(group));
  const seconds = $derived(play && prepSeconds(play));
  const refusal = $derived(clipRefusal(play));
  const action = $derived(playback?.playing ? 'pause' : 'play');

  // While the match has no board its effects leave this one alone, and they all run again when it is back.
  onMount(() => {
    if (!play) return;
    const borrowed = play.board;
    [board, play.board] = [borrowed, null];
    borrowed?.setPieces({ board: [], hand: [], temp: [], enemies: [], routes: [] });
    borrowed?.setZoom(NO_ZOOM);
    return () => void (play.board = borrowed);
  });

  $effect(() => {
    if (!refusal) return;
    untrack(() => {
      if (refusal === 'late') toasts.show('warn', text('ui.debrief.refusal.late'));
      onclose();
    });
  });

  $effect(() => {
    const [wanted, field] = [spec, fieldId];
    let isWanted = true;
    void loadRulesOf(wanted.rules).then((rules) => {
      if (rules && isWanted) playback = new Playback(rules, wanted, field);
    });
    return () => void (isWanted = false);
  });

  $effect(() => (playback ? showPlayback(board, playback) : undefined));

  function rewind(): void {
    const [leak] = group.leaks;
    if (!board || !leak || playback?.spec !== spec || playback.fieldId !== fieldId) return;
    board.setGuides({ selectedUnitId: leak.unitId });
    playback.speed = 1;
    playback.play();
    playback.seek((leak.time - LEAD) * TICKS_PER_SECOND);
  }
  $effect(rewind);

  function toggle(): void {
    if (playback?.playing) playback.pause();
    else if (playback?.ended) rewind();
    else playback?.play();
  }

  function open(dialog: HTMLDialogElement): () => void {
    const returnFocus = rememberFocus();
    dialog.showModal();
    document.body.classList.add('in-clip');
    return () => {
      document.body.classList.remove('in-clip');
      returnFocus();
    };
  }

  function fitCamera(frame: HTMLElement): () => void {
    const fitted = board;
    const isWide = battleField(spec, fieldId, '').halves.some(({ side }) => side === 'R');
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = frame.getBoundingClientRect();
      const insets = { top, left, right: innerWidth - right, bottom: innerHeight - bottom };
      fitted?.setCamera(insets, isWide ? 'overview' : 'board');
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<dialog aria-label={t('ui.debrief.title')} data-tick={playback?.target} {onclose} {@attach open}>
  <header class="panel row">
    <Button look="primary" onclick={() => onclose()}>
      {t(play ? 'ui.debrief.backToPrep' : 'ui.common.back')}
      {#if seconds !== null}<b role="timer">{t('ui.public.seconds', { seconds })}</b>{/if}
    </Button>
    <p class="stack tight" aria-live="polite">
      <b class="what">
        <span class="lamplit">
          {t(spec.kind === 'unite' ? 'ui.meter.unite' : 'ui.meter.round', { round: spec.round })}
        </span>
        <span>{whatLeaked(group)}</span>
        <span class="small-print">{hpLeft(group)}</span>
      </b>
      <span class="soft">{whyItLeaked(group)}</span>
    </p>
    <div class="row">
      <IconButton
        icon={action}
        label={t(action === 'pause' ? 'ui.hud.pause' : 'ui.hud.resume')}
        onclick={toggle}
      />
      <IconButton icon="retreat" label={t('ui.debrief.rewind')} onclick={rewind} />
      {#if groups.length > 1}
        <Button onclick={() => (group = groups[index + 1] ?? groups[0] ?? group)}>
          {t('ui.debrief.next', { number: index + 1, total: groups.length })}
        </Button>
      {/if}
    </div>
  </header>
  <div class="frame" {@attach fitCamera}></div>
  {#if !play}<BoardHost bind:board style="z-index: -1" />{/if}
</dialog>

<style>
  :global(.in-clip [data-screen]) {
    visibility: hidden;
  }
  /* Unlike other dialogs it fills the page, under a notch too. */
  :global(:root) dialog[open] {
    inset: 0;
    display: grid;
    margin: 0;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--edge);
    width: 100%;
    max-width: none;
    height: 100%;
    max-height: none;
    padding: calc(var(--edge) + env(safe-area-inset-top)) calc(var(--edge) + env(safe-area-inset-right))
      env(safe-area-inset-bottom) calc(var(--edge) + env(safe-area-inset-left));
    border: 0;
    visibility: visible;
    background: none;
    color: var(--text);
    pointer-events: auto;
  }
  dialog::backdrop {
    background: none;
  }
  header {
    justify-content: space-between;
    justify-self: center;
    gap: 0.4rem 0.8rem;
    width: min(100%, max(58rem, 760px));
    padding: 0.3rem 0.5rem 0.4rem;
  }
  p {
    flex: 1;
    font-size: var(--text-m);
  }
  .what {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.6em;
  }
  [role='timer'] {
    font-variant-numeric: tabular-nums;
  }
  @media (--below-xs) {
    header {
      flex-wrap: wrap;
    }
    p {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
