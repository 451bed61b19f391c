<script lang="ts">
  import { DIRS } from '#sim/grid.ts';
  import type { WheelGesture } from '#web/lib/input/controls.ts';
  import { aimWheel, pressWheel, releaseWheel } from '#web/lib/input/wheel.ts';
  import { t } from '#web/lib/text/wording.ts';
  import { rememberFocus } from '#web/lib/ui/focus.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { withoutClickAfterTouch } from './pointer.ts';

  const { wheel }: { wheel: WheelGesture } = $props();
  const play = getPlay();
  const { controls } = play;
  const centre = $derived(play.locate({ area: 'board', ...wheel.tile }));
  const OUTLINE = 'M150 0L0 150L-150 0L0-150Z';

  function takeFocus(element: SVGElement): () => void {
    const returnFocus = rememberFocus();
    element.focus({ preventScroll: true });
    return returnFocus;
  }

  function onpointerdown(event: PointerEvent & { currentTarget: Element }): void {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressWheel(controls, play, event.pointerId, event);
  }
</script>

<!-- It covers the screen, so that a press anywhere else puts the piece back and does nothing more. -->
<div class="veil" {@attach withoutClickAfterTouch}></div>
{#if centre}
  <div class="wheel" style:--x="{centre.x}px" style:--y="{centre.y}px" style:--tile="{centre.tileSize}px">
    <svg
      viewBox="-160 -160 320 320"
      preserveAspectRatio="none"
      role="application"
      aria-label={t('ui.wheel.label')}
      tabindex="-1"
      data-aim={wheel.aim}
      {onpointerdown}
      {@attach withoutClickAfterTouch}
      onpointermove={(event) => aimWheel(controls, play, event)}
      onpointerup={(event) => releaseWheel(controls, play, event.pointerId, event)}
      onpointercancel={() => (controls.gesture = null)}
      {@attach takeFocus}
    >
      <path class="ring" d="{OUTLINE}M62 0L0 62L-62 0L0-62Z" />
      {#each DIRS as dir, quarter (dir)}
        <g class={{ lit: wheel.aim === dir }} transform="rotate({quarter * 90 - 90})">
          <path class="side" d="M150 0L75 75L31 31L62 0L31-31L75-75Z" />
          <path class="chevron" d="M92-20h12l16 20l-16 20h-12l15-20Z" />
        </g>
      {/each}
      <path class="ink" d={OUTLINE} />
      <path class="edge" d={OUTLINE} />
    </svg>
    <span class="unseen" role="status">{wheel.aim ? t(`ui.facing.${wheel.aim}`) : ''}</span>
    <button onpointerdown={(event) => event.stopPropagation()} onclick={() => (controls.gesture = null)}>
      <span>{t('ui.common.cancel')}</span>
    </button>
  </div>
{/if}

<style>
  .veil {
    position: fixed;
    inset: 0;
    touch-action: none;
  }
  .wheel {
    --size: max(150px, var(--tile) * 3.2);
    position: fixed;
    top: var(--y);
    left: var(--x);
  }
  svg {
    position: absolute;
    width: var(--size);
    height: calc(var(--size) * 0.86);
    outline: 0;
    translate: -50% -50%;
    cursor: pointer;
    touch-action: none;
    stroke-linejoin: round;
    animation: open var(--time-move) var(--ease-out);
  }
  .ring {
    fill: #14142878;
    fill-rule: evenodd;
  }
  .side,
  .ink,
  .edge {
    fill: none;
  }
  .lit .side {
    fill: #ff8a2bd8;
  }
  .chevron {
    fill: var(--paper-dark);
    stroke: var(--ink);
    stroke-width: 3;
    transform-origin: 104px 0;
  }
  .lit .chevron {
    fill: #fffbe8;
    scale: 1.35;
  }
  .ink {
    stroke: var(--ink);
    stroke-width: 8;
  }
  .edge {
    stroke: var(--paper);
    stroke-width: 3.5;
  }
  button {
    position: absolute;
    bottom: calc(var(--size) * 0.24);
    left: calc(var(--size) * 0.26);
    min-height: var(--touch);
  }
  button span {
    display: block;
    padding: 0.35rem 0.8rem 0.45rem;
    border: var(--panel-border);
    border-radius: var(--radius-m);
    background: #c2364f;
    font-size: var(--text-l);
  }
  @keyframes open {
    from {
      opacity: 0;
    }
  }
</style>
