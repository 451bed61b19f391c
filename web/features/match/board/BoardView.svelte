<!-- Holds the renderer: gives it the pieces, the guides and the battle's frames, and takes its pointer input. -->
<script lang="ts" module>
  import type { Board, BoardOptions } from '#web/board/types.ts';

  export interface Renderer {
    createBoard(container: HTMLElement, options: BoardOptions): Promise<Board>;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import LoadFailed from '#web/app/dialogs/LoadFailed.svelte';
  import { allSpots, spotName } from '#web/lib/input/pieces.ts';
  import { diagnostics } from '#web/features/settings/diagnostics.ts';
  import { settings } from '#web/lib/state/settings.svelte.ts';
  import { t } from '#web/lib/text/wording.ts';
  import Waiting from '#web/lib/ui/Waiting.svelte';
  import { keepAwake } from '#web/lib/ui/wake-lock.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import BoardCursor from './BoardCursor.svelte';
  import CameraFrame from './CameraFrame.svelte';
  import { driveBoard } from './drive-board.svelte.ts';
  import { createLens } from './lens.svelte.ts';
  import { pointerHandlers, withoutClickAfterTouch } from './pointer.ts';

  const { renderer }: { renderer: Promise<Renderer> } = $props();
  const play = getPlay();
  const options = $derived({ damageNumbers: settings.damageNumbers, quality: settings.quality });
  let container: HTMLDivElement;
  let failed = $state(false);

  onMount(() => {
    let mounted = true;
    const parent = container;
    renderer
      .then(({ createBoard }) => createBoard(parent, options))
      .then(
        (board) => (mounted ? (play.board = board) : board.destroy()),
        (error: unknown) => {
          console.error(error);
          failed = true;
        },
      );
    return () => {
      mounted = false;
      play.board?.destroy();
    };
  });

  onMount(keepAwake);
  $effect(() => {
    if (play.readout) diagnostics.battle = play.readout.spec;
  });

  driveBoard(play);
  const lens = createLens(play);
  $effect(() => play.board?.setOptions(options));
</script>

<div
  class={['host', { dragging: play.controls.gesture?.kind === 'drag' }]}
  role="application"
  aria-label={t('ui.hud.board')}
  bind:this={container}
  {...pointerHandlers(play, lens)}
  {@attach withoutClickAfterTouch}
></div>
<CameraFrame />
{#if play.board}
  <BoardCursor />
  {#each allSpots(play.view) as spot (spotName(spot))}
    {const at = $derived(play.locate(spot))}
    <span data-spot={spotName(spot)} style:left="{at?.x}px" style:top="{at?.y}px"></span>
  {/each}
{:else if failed}
  <LoadFailed />
{:else}
  <div class="waiting"><Waiting label={t('ui.common.loading')} /></div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
  }
  .host {
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .dragging {
    cursor: grabbing;
  }
  .waiting {
    display: grid;
    place-content: center;
  }
  span {
    position: fixed;
  }
</style>
