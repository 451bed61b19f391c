import { innerHeight, innerWidth } from 'svelte/reactivity/window';
import type { Zoom } from '#web/board/types.ts';
import { NO_ZOOM } from '#web/lib/input/zoom.ts';
import type { PlayState } from '../play-state.svelte.ts';

class Lens {
  zoom: Zoom = $state.raw(NO_ZOOM);
}

/** The pinch zoom of the board, for the life of the calling component. */
export function createLens(play: PlayState): Lens {
  const lens = new Lens();
  const scene = $derived(
    [play.camera, play.preparing, play.view.playerId, innerWidth.current, innerHeight.current].join(),
  );

  // Each new scene begins with all of it in view.
  $effect(() => {
    if (scene) lens.zoom = NO_ZOOM;
  });

  $effect(() => {
    play.board?.setZoom(lens.zoom);
    play.framing = {};
  });
  return lens;
}
