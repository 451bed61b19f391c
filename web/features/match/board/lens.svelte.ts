import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import { NO_ZOOM } from '#web/lib/input/zoom.ts';
import type { PlayState } from '../play-state.svelte.ts';

/** The pinch zoom of the board, for the life of the calling component. */
export function driveLens(play: PlayState): void {
  const scene = $derived(
    [play.camera, play.preparing, play.view.playerId, innerWidth.current, innerHeight.current].join(),
  );

  // Each new scene begins with all of it in view.
  $effect(() => {
    if (scene) play.zoom = NO_ZOOM;
  });

  $effect(() => {
    play.board?.setZoom(play.zoom);
    play.framing = {};
  });
}
