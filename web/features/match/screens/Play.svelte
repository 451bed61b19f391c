<!-- The board and its HUD, in prep and in battle. -->
<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import type { MatchView, PrivateView } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import FrameTimes from '#web/board/FrameTimes.svelte';
  import { stopwatch } from '#web/board/stopwatch.ts';
  import { soundPrep } from '#web/lib/audio/prep-sounds.svelte.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { idleControls, reconcile } from '#web/lib/input/controls.ts';
  import { interrupt } from '#web/lib/input/drag.ts';
  import { logBattles } from '#web/features/meter/log-battles.svelte.ts';
  import TalkButton from '#web/features/talk/TalkButton.svelte';
  import type { Session } from '#web/lib/state/session.svelte.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import Screen from '#web/lib/ui/page/Screen.svelte';
  import { updates } from '#web/app/update/updates.svelte.ts';
  import { phone } from '#web/lib/ui/media.ts';
  import BoardView from '../board/BoardView.svelte';
  import Wheel from '../board/Wheel.svelte';
  import Detail from '../cards/Detail.svelte';
  import Choices from '../choices/Choices.svelte';
  import Contingency from '../choices/Contingency.svelte';
  import Exit from '../Exit.svelte';
  import Banner from '../hud/notices/Banner.svelte';
  import BondStrip from '../hud/BondStrip.svelte';
  import Clock from '../hud/top-bar/Clock.svelte';
  import BottomBar from '../hud/BottomBar.svelte';
  import Effects from '../hud/Effects.svelte';
  import Hint from '../hud/notices/Hint.svelte';
  import Paused from '../hud/notices/Paused.svelte';
  import RotateHint from '../hud/notices/RotateHint.svelte';
  import Team from '../hud/team/Team.svelte';
  import Ticker from '../hud/notices/Ticker.svelte';
  import TopBar from '../hud/top-bar/TopBar.svelte';
  import { keepFocus } from '../keep-focus.svelte.ts';
  import { onKeyDown } from '../keyboard.ts';
  import PriceTags from '../market/PriceTags.svelte';
  import AbsenceNotice from '../pause/AbsenceNotice.svelte';
  import PauseButton from '../pause/PauseButton.svelte';
  import PingInput from '../pings/PingInput.svelte';
  import Pulses from '../pings/Pulses.svelte';
  import { PlayState, setPlay } from '../play-state.svelte.ts';
  import ReadyDialog from '../shop/ReadyDialog.svelte';
  import ReplaceDialog from '../shop/ReplaceDialog.svelte';
  import Shop from '../shop/Shop.svelte';
  import UseDialog from '../shop/UseDialog.svelte';

  interface Props {
    session: Session;
    publicView: MatchView;
    privateView: PrivateView | null;
  }

  const props: Props = $props();
  // svelte-ignore state_referenced_locally
  const play = setPlay(new PlayState(props));
  const { phase, round, paused, sp } = $derived(play.match);
  const { gesture } = $derived(play.controls);
  const { own, wide, inBattle } = $derived(play);
  const { playerId: shownId } = $derived(play.view);
  let pulseFailed = $state(false);

  onMount(() => {
    const pulse = new Worker(new URL('../../../lib/battle/pulse.worker.ts', import.meta.url), {
      type: 'module',
    });
    // Flushed at once, so that the HUD's own updates are timed too.
    pulse.onmessage = () => stopwatch.time('hud', () => flushSync(() => play.pulse()));
    pulse.onerror = () => (pulseFailed = true);
    const stopReading = play.session.battleMail.read((message) => {
      play.runner.receive(message);
      // Once all the held messages are in, so that a takeover or an end comes before the first step.
      queueMicrotask(() => play.pulse());
    });
    return () => {
      pulse.terminate();
      stopReading();
    };
  });

  $effect(() => reconcile(play.controls, play));
  $effect(() => updates.heed('work', () => play.controls.gesture !== null));
  // Undo reaches back to the start of this prep, or to when the AI last had the seat.
  const turn = $derived(`${round} ${phase} ${play.away}`);
  $effect(() => void (turn && play.moves.clear()));
  keepFocus(play);
  soundPrep(play);
  logBattles(play);

  $effect(() => {
    if (shownId) Object.assign(play.controls, idleControls());
  });

  // Each phase, and each player who is shown, begins with the camera where there is most to see.
  $effect(() => {
    if (phase === 'SETTLE' || !shownId) return;
    const atHome = untrack(() => play.field.halves.some(({ playerId }) => playerId === shownId));
    if (!wide || !inBattle) play.camera = 'board';
    else if (phone.current || phase === 'FINAL_ASSAULT' || phase === 'HIDDEN_CORE')
      play.camera = atHome ? 'board' : 'right';
    else play.camera = 'overview';
  });

  $effect(() => {
    play.confirmingReady = false;
    if (untrack(() => play.controls.focus?.what) === 'tile') play.controls.focus = null;
    if (phase !== 'PREP') return;
    play.shopFolded = play.offerPutOff = false;
    if (untrack(() => phone.current)) play.bondsFolded = true;
  });
</script>

<svelte:window
  onkeydown={(event) => onKeyDown(event, play)}
  onpointerdown={(event) => interrupt(play.controls, event.pointerId)}
/>

<BoardView />
{#if settings.frameTimes}<FrameTimes />{/if}
<Screen
  name="play"
  data-phase={phase}
  data-round={round}
  data-shown={shownId}
  aria-busy={play.pending.length > 0}
>
  {#snippet tool()}<TalkButton session={play.session} />{/snippet}
  {#if paused}<Paused worded={play.session.room?.mode === 'solo'} />{/if}
  <PriceTags />
  <Team />
  <Effects />
  <BondStrip />
  <TopBar />
  <Exit session={play.session}><PauseButton session={play.session} /></Exit>
  <Clock />
  <BottomBar />
  {#if own && play.preparing}<Shop {own} />{/if}
  <Ticker />
  <Hint />
  <Banner />
  {#if phase === 'SP_DRAFT' && sp}
    <Contingency draft={sp} />
  {:else if play.preparing && own?.personalChoice}
    {const { id: choiceId, cards, sourceItemId } = $derived(own.personalChoice)}
    <Choices
      title={word(nameOf('item', sourceItemId))}
      line={t('ui.choice.personal')}
      {cards}
      ontake={(idx) => play.send({ t: 'g.choice', idx, choiceId })}
    />
  {/if}
  <AbsenceNotice session={play.session} overBoard />
  <Pulses />
  <Detail />
  {#if gesture?.kind === 'wheel'}<Wheel wheel={gesture} />{/if}
  {#if gesture?.kind === 'replace'}<ReplaceDialog
      itemUid={gesture.itemUid}
      targetUid={gesture.targetUid}
    />{/if}
  {#if gesture?.kind === 'use'}<UseDialog itemUid={gesture.itemUid} targetUid={gesture.targetUid} />{/if}
  {#if own && play.confirmingReady}<ReadyDialog {own} />{/if}
</Screen>
{#if play.canPing}<PingInput />{/if}
<RotateHint />
{#if pulseFailed}<LoadFailed />{/if}

<style>
  /* A small layer for each part. As one, the HUD would be blended over the whole board in every frame. */
  :global([data-screen='play'] > *) {
    will-change: opacity;
  }
</style>
