<!-- A small live picture of a field. That of the field on screen also shows the viewport, and moves it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { devicePixelRatio, innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { content } from '#data/index.ts';
  import { stopwatch } from '#web/board/stopwatch.ts';
  import { ARROWS } from '#web/lib/input/wheel.ts';
  import { getPlay } from '../play-state.svelte.ts';
  import { battleAt } from './map-battle.ts';
  import { mapStateOf, terrainOf } from './map-model.ts';
  import { MapPainter } from './map-painter.ts';
  import type { MapPlan } from './map-plan.ts';
  import { lookAt, nudge, viewportOf } from './viewport.ts';

  const REDRAW_MS = 100;
  const ALARM_MS = 700;
  const STEPS = { UP: [0, -1], RIGHT: [1, 0], DOWN: [0, 1], LEFT: [-1, 0] } as const;

  const { plan, seat }: { plan: MapPlan; seat: number } = $props();
  const play = getPlay();
  const { battle: told, fieldId, half } = $derived(plan);
  const { spec } = $derived(told);
  const terrain = $derived(terrainOf(content, spec, fieldId, half));
  const screen = $derived({ width: innerWidth.current ?? 0, height: innerHeight.current ?? 0 });
  const viewport = $derived(
    half === null && play.inBattle && play.framing && play.board
      ? viewportOf(play.board, terrain, screen)
      : null,
  );
  let width = $state(0);
  let height = $state(0);

  /** A hidden tab has no animation frames, so it neither draws nor steps. */
  function animate(canvas: HTMLCanvasElement): (() => void) | undefined {
    const pen = canvas.getContext('2d');
    if (!pen || width * height === 0) return;
    canvas.width = Math.round(width * (devicePixelRatio.current ?? 1));
    canvas.height = Math.round(height * (devicePixelRatio.current ?? 1));
    const painter = new MapPainter(pen, terrain);
    let drawn: { turn: number; tick: number; leaks: number; alarm: boolean } | null = null;
    let alarmUntil = 0;

    function draw(time: number): void {
      // Each seat has its own moment, so that no frame pays for all the maps.
      const turn = Math.floor(time / REDRAW_MS + seat / 4);
      if (turn === drawn?.turn) return;
      const battle = battleAt(told, content, play.session.clock.now());
      const field = battle?.fields.find(({ id }) => id === fieldId);
      if (!field) return;
      if (field.tick === drawn?.tick && !drawn.alarm) return void (drawn.turn = turn);
      const state = mapStateOf(field, terrain);
      if (drawn && state.leaks > drawn.leaks) alarmUntil = time + ALARM_MS;
      drawn = { turn, tick: field.tick, leaks: state.leaks, alarm: time < alarmUntil };
      painter.paint(state, drawn.alarm);
    }

    // Sizing a canvas clears it, so the first picture does not wait for a frame.
    painter.paint({ blips: [], dark: spec.night ? terrain.tiles : [], leaks: 0, progress: 0 }, false);
    untrack(() => stopwatch.time('overview', () => draw(performance.now())));
    let request = requestAnimationFrame(function frame(time) {
      request = requestAnimationFrame(frame);
      stopwatch.time('overview', () => draw(time));
    });
    return () => cancelAnimationFrame(request);
  }

  /** The map lies in a teammate's button, which has the focus and gets the pointer. */
  function steer(map: HTMLElement): (() => void) | undefined {
    const button = map.closest('button');
    if (!button) return;
    let dragging = false;
    $effect(() => {
      button.toggleAttribute('data-steers', viewport !== null);
      return () => button.removeAttribute('data-steers');
    });

    function follow({ clientX, clientY }: PointerEvent): void {
      const box = map.getBoundingClientRect();
      const x = ((clientX - box.left) / box.width) * terrain.cols;
      const y = ((clientY - box.top) / box.height) * terrain.rows;
      lookAt(play, terrain, { x, y }, screen, dragging);
    }

    const stops = [
      on(button, 'pointerdown', (event) => {
        if (!viewport) return;
        button.setPointerCapture(event.pointerId);
        follow(event);
        dragging = true;
      }),
      on(button, 'pointermove', (event) => dragging && follow(event)),
      on(button, 'lostpointercapture', () => (dragging = false)),
      on(button, 'keydown', (event) => {
        const dir = ARROWS[event.key];
        if (!dir || !viewport) return;
        event.preventDefault();
        const [dx, dy] = STEPS[dir];
        if (play.zoom.scale > 1) nudge(play, dx, dy, screen);
        else if (dx !== 0) lookAt(play, terrain, { x: dx * terrain.cols, y: 0 }, screen);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
</script>

<span
  class="map"
  data-map={fieldId}
  style:--hue="var(--seat-{seat + 1})"
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach steer}
>
  <canvas {@attach animate}></canvas>
  {#if viewport}
    <span
      data-viewport
      style:left="{(100 * viewport.left) / terrain.cols}%"
      style:top="{(100 * viewport.top) / terrain.rows}%"
      style:right="{100 - (100 * viewport.right) / terrain.cols}%"
      style:bottom="{100 - (100 * viewport.bottom) / terrain.rows}%"
    ></span>
  {/if}
</span>

<style>
  .map {
    position: relative;
    overflow: hidden;
    border-bottom: 0.15rem solid var(--hue);
    pointer-events: none;
  }
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  [data-viewport] {
    position: absolute;
    border: 1.5px solid var(--paper);
    border-radius: 2px;
    box-shadow: 0 0 0 20rem #0d112670;
  }
  :global(button[data-steers]) {
    cursor: move;
    touch-action: none;
  }
</style>
