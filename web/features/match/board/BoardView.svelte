<!-- The match's board: it gets the pieces, the guides and the battle's frames, and gives its pointer input. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { diagnostics } from '#web/features/settings/diagnostics.ts';
  import { keepAwake } from '#web/lib/ui/wake-lock.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import BoardHost from './BoardHost.svelte';
  import CameraFrame from './CameraFrame.svelte';
  import { driveBoard } from './drive-board.svelte.ts';
  import { driveLens } from './lens.svelte.ts';
  import MatchCursor from './MatchCursor.svelte';
  import { pointerHandlers } from './pointer.ts';

  const play = getPlay();
  const dragging = $derived(play.controls.gesture?.kind === 'drag');
  const cursor = $derived(dragging ? 'grabbing' : play.session.talk.aiming ? 'crosshair' : undefined);

  onMount(keepAwake);
  $effect(() => {
    if (play.readout) diagnostics.battle = play.readout.spec;
  });

  driveBoard(play);
  driveLens(play);
  const handlers = pointerHandlers(play, play);
</script>

<BoardHost bind:board={play.board} data-board style={cursor && `cursor: ${cursor}`} {...handlers} />
<CameraFrame />
{#if play.board}<MatchCursor />{/if}
