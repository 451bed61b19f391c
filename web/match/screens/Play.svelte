<!-- The board and its HUD, in prep and in battle. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { PrivateView, PublicView } from '#sim/match/view-types.ts';
  import { reconcile } from '#web/input/controls.ts';
  import { interrupt } from '#web/input/drag.ts';
  import type { Session } from '#web/state/session.svelte.ts';
  import Screen from '#web/ui/Screen.svelte';
  import BoardView, { type Renderer } from '../board/BoardView.svelte';
  import PieceActions from '../board/PieceActions.svelte';
  import Wheel from '../board/Wheel.svelte';
  import Detail from '../cards/Detail.svelte';
  import Exit from '../Exit.svelte';
  import Banner from '../hud/Banner.svelte';
  import BondStrip from '../hud/BondStrip.svelte';
  import Clock from '../hud/Clock.svelte';
  import Effects from '../hud/Effects.svelte';
  import Hint from '../hud/Hint.svelte';
  import LeaderBar from '../hud/LeaderBar.svelte';
  import Paused from '../hud/Paused.svelte';
  import RotateHint from '../hud/RotateHint.svelte';
  import Team from '../hud/Team.svelte';
  import Ticker from '../hud/Ticker.svelte';
  import TopBar from '../hud/TopBar.svelte';
  import { onKeyDown } from '../keyboard.ts';
  import { PlayState, setPlay } from '../play-state.svelte.ts';
  import ReadyDialog from '../shop/ReadyDialog.svelte';
  import ReplaceDialog from '../shop/ReplaceDialog.svelte';
  import Shop from '../shop/Shop.svelte';

  interface Props {
    session: Session;
    publicView: PublicView;
    privateView: PrivateView;
    renderer: Promise<Renderer>;
  }

  const props: Props = $props();
  // svelte-ignore state_referenced_locally
  const play = setPlay(new PlayState(props));
  const { phase, round, paused } = $derived(play.match);
  const { gesture } = $derived(play.controls);
  const phone = new MediaQuery('(height < 560px)');

  onMount(() => {
    const pulse = new Worker(new URL('../../battle/pulse.worker.ts', import.meta.url), { type: 'module' });
    pulse.onmessage = () => play.pulse();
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

  $effect(() => {
    play.lookingAtPen = play.confirmingReady = false;
    if (phase !== 'PREP') return;
    play.shopFolded = play.offerPutOff = false;
    if (untrack(() => phone.current)) play.bondsFolded = true;
  });
</script>

<svelte:window
  onkeydown={(event) => onKeyDown(event, play)}
  onpointerdown={(event) => interrupt(play.controls, event.pointerId)}
/>

<BoardView renderer={props.renderer} />
<Screen name="play" data-phase={phase} data-round={round} aria-busy={play.pending.length > 0}>
  {#if paused}<Paused />{/if}
  <Team />
  <Effects />
  <BondStrip />
  <TopBar />
  <Exit session={play.session} />
  <Clock />
  <LeaderBar />
  {#if phase === 'PREP' && play.view.alive}<Shop />{/if}
  <Ticker />
  <Hint />
  <Banner />
  <Detail />
  <PieceActions />
  {#if gesture?.kind === 'wheel'}<Wheel wheel={gesture} />{/if}
  {#if gesture?.kind === 'replace'}<ReplaceDialog
      itemUid={gesture.itemUid}
      targetUid={gesture.targetUid}
    />{/if}
  {#if play.confirmingReady}<ReadyDialog />{/if}
</Screen>
<RotateHint />
