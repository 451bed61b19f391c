<!--
  The board, behind the whole page. The camera fits the box of this component, which fills its parent's cell.
  It belongs in a `Screen`, and takes the pointer wherever the page leaves `pointer-events` off.
-->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { Board, Focus, Pick, Point } from '#web/board/types.ts';
  import { NO_ZOOM } from '#web/lib/input/zoom.ts';
  import BoardHost from '#web/features/match/board/BoardHost.svelte';
  import { zoomHandlers } from './zoom-input.ts';

  /** Any other attribute goes to the canvas's container. A pointer handler replaces that of the zoom. */
  interface Props extends HTMLAttributes<HTMLDivElement> {
    /** To bind. Null until the renderer has loaded. */
    board?: Board | null;
    focus?: Focus;
    onpick?: (pick: Pick | null, point: Point) => void;
    /** The camera has a new place, so `board.locate` has new answers. */
    onframe?: () => void;
  }

  let { board = $bindable(null), focus = 'overview', onpick, onframe, ...attributes }: Props = $props();
  const lens = $state({ zoom: NO_ZOOM });
  const handlers = zoomHandlers(lens, (point) => onpick?.(board?.pickAt(point) ?? null, point));

  function fitCamera(frame: HTMLElement): (() => void) | undefined {
    const [fitted, part, width = 0, height = 0] = [board, focus, innerWidth.current, innerHeight.current];
    if (!fitted) return;
    const observer = new ResizeObserver(() => {
      const { top, right, bottom, left } = frame.getBoundingClientRect();
      lens.zoom = NO_ZOOM;
      fitted.setCamera({ top, left, right: width - right, bottom: height - bottom }, part);
      onframe?.();
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }

  $effect(() => {
    board?.setZoom(lens.zoom);
    queueMicrotask(() => onframe?.());
  });
</script>

<BoardHost bind:board style="z-index: -1" {...handlers} {...attributes} />
<div {@attach fitCamera}></div>

<style>
  div {
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
</style>
