<!--
  The board, behind the whole page. The camera fits the box of this component, which fills its parent's cell.
  It belongs in a `Screen`, and takes the pointer wherever the page leaves `pointer-events` off.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { Board, Focus, Pick, Point } from '#web/board/types.ts';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { NO_ZOOM } from '#web/lib/input/zoom.ts';
  import { withoutClickAfterTouch } from '#web/features/match/board/pointer.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import { t } from '../wording.ts';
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
  const options = $derived({ damageNumbers: settings.damageNumbers, quality: settings.quality });
  const lens = $state({ zoom: NO_ZOOM });
  const handlers = zoomHandlers(lens, (point) => onpick?.(board?.pickAt(point) ?? null, point));
  let container: HTMLDivElement;
  let failed = $state(false);

  onMount(() => {
    let mounted = true;
    let created: Board | undefined;
    const parent = container;
    import('#web/board/index.ts')
      .then(({ createBoard }) => createBoard(parent, options))
      .then(
        (fresh) => (mounted ? (board = created = fresh) : fresh.destroy()),
        (error: unknown) => {
          console.error(error);
          failed = true;
        },
      );
    return () => {
      mounted = false;
      created?.destroy();
    };
  });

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

  $effect(() => board?.setOptions(options));
  $effect(() => {
    board?.setZoom(lens.zoom);
    queueMicrotask(() => onframe?.());
  });
</script>

<div
  class="host"
  role="application"
  aria-label={t('ui.hud.board')}
  bind:this={container}
  {...handlers}
  {...attributes}
  {@attach withoutClickAfterTouch}
></div>
<div class="frame" {@attach fitCamera}>
  {#if failed}
    <LoadFailed />
  {:else if !board}
    <Waiting label={t('ui.common.loading')} />
  {/if}
</div>

<style>
  .host {
    position: fixed;
    inset: 0;
    z-index: -1;
    pointer-events: auto;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .frame {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .frame > :global(*) {
    pointer-events: auto;
  }
</style>
