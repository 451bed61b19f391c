<!-- The map that is painted on, by a pointer or by keys. A grid of cells lies over its picture. -->
<script lang="ts">
  import { BOARD, offsetTile, sameTile, tilesOf, type Rect, type Tile } from '#sim/grid.ts';
  import { groupBy } from '#sim/group-by.ts';
  import { tileKindAt } from '#sim/stage.ts';
  import { ARROWS } from '#web/lib/input/wheel.ts';
  import { t } from '../wording.ts';
  import { draft } from './draft.ts';
  import Ground from './Ground.svelte';
  import { tileName } from './names.ts';
  import { BLOWER_ROW, isPaintable, strokeFrom, tilesBetween, type Brush, type Stroke } from './painting.ts';
  import Route from './Route.svelte';
  import { placeOf, type StageCheck } from './stage-check.ts';
  import { pictureUrl } from './tile-pictures.ts';

  const AREA: Rect = { ...BOARD, r1: BLOWER_ROW };
  const WIDTH = AREA.c1 - AREA.c0 + 1;
  const HEIGHT = AREA.r1 - AREA.r0 + 1;
  const FRAME = [BOARD.c0, BOARD.c1].flatMap((col) => tilesOf({ ...BOARD, c0: col, c1: col }));
  const ROWS = [...groupBy(tilesOf(AREA).filter(isPaintable), ({ row }) => row).values()].reverse();

  const { check, brush, hintId }: { check: StageCheck; brush: Brush; hintId: string } = $props();
  const { stage, routes, faults } = $derived(check);
  let grid: HTMLDivElement;
  let cursor = $state.raw<Tile>({ row: BOARD.r1, col: BOARD.c0 + 1 });
  let drag: { pointerId: number; last: Tile } | null = null;
  let stroke: Stroke | null = null;

  function labelOf(tile: Tile): string {
    const { crates, blowers } = draft.stage;
    if (tile.row === BLOWER_ROW)
      return t(blowers.includes(tile.col) ? 'ui.stages.cell.blower' : 'ui.stages.cell.calm', placeOf(tile));
    const key = crates.some((crate) => sameTile(crate, tile))
      ? 'ui.stages.cell.crate'
      : 'ui.stages.cell.tile';
    return t(key, { ...placeOf(tile), name: tileName(tileKindAt(stage, tile)) });
  }

  /** A stroke begins on the first tile that can be painted. */
  function paint(tile: Tile): void {
    if (!isPaintable(tile)) return;
    stroke ??= strokeFrom(tile, brush, draft.stage);
    draft.change(stroke(draft.stage, tile), stroke);
  }

  function tileUnder({ clientX, clientY }: PointerEvent): Tile {
    const { left, top, width, height } = grid.getBoundingClientRect();
    return {
      row: AREA.r1 - Math.floor((HEIGHT * (clientY - top)) / height),
      col: AREA.c0 + Math.floor((WIDTH * (clientX - left)) / width),
    };
  }

  function onpointerdown(event: PointerEvent): void {
    if (event.button !== 0 || drag) return;
    grid.setPointerCapture(event.pointerId);
    drag = { pointerId: event.pointerId, last: tileUnder(event) };
    stroke = null;
    paint(drag.last);
  }

  function onpointermove(event: PointerEvent): void {
    if (drag?.pointerId !== event.pointerId) return;
    const tile = tileUnder(event);
    tilesBetween(drag.last, tile).forEach(paint);
    drag.last = tile;
  }

  function lift({ pointerId }: PointerEvent): void {
    if (drag?.pointerId === pointerId) drag = stroke = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const dir = ARROWS[event.key];
    if ((!dir && event.key !== ' ' && event.key !== 'Enter') || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (!dir || !event.shiftKey) stroke = null;
    if (!dir) return void (event.repeat || paint(cursor));
    const next = offsetTile({ ...cursor, dir }, [0, 1]);
    if (event.shiftKey) [cursor, next].forEach(paint);
    grid.querySelector<HTMLElement>(`[data-tile="${next.row},${next.col}"]`)?.focus();
  }
</script>

<!-- A line drawn with the arrows is one stroke until Shift is let go. -->
<svelte:window onkeyup={({ key }) => drag || ARROWS[key] || (stroke = null)} />

<div
  class="easel"
  role="grid"
  tabindex="-1"
  aria-label={t('ui.stages.map')}
  aria-describedby={hintId}
  bind:this={grid}
  {onpointerdown}
  {onpointermove}
  onlostpointercapture={lift}
  {onkeydown}
>
  <svg viewBox="{AREA.c0 - 0.5} {-AREA.r1 - 0.5} {WIDTH} {HEIGHT}" aria-hidden="true">
    {#each ROWS[0] ?? [] as { row, col } (col)}
      <image class="slot" href={pictureUrl('blower')} x={col - 0.35} y={-row - 0.25} width=".7" height=".7" />
    {/each}
    <Ground {stage} rect={BOARD} />
    {#each FRAME.filter((tile) => tileKindAt(stage, tile) === 'wall') as { row, col }, index (index)}
      <rect class="fixed" x={col - 0.5} y={-row - 0.5} width="1" height="1" />
    {/each}
    {#each routes as route (route.lane)}<Route {...route} />{/each}
    {#each faults as { tiles }, order (order)}
      {#each tiles as { row, col }, index (index)}
        <rect class="fault" x={col - 0.45} y={-row - 0.45} width=".9" height=".9" rx=".1" />
      {/each}
    {/each}
    {#each faults as { tiles: [first] }, order (order)}
      {#if first}
        <g
          class="badge"
          transform="translate({first.col} {-first.row}) scale(.01)"
          data-fault="{first.row},{first.col}"
        >
          <circle r="24" /><text dy=".35em">{order + 1}</text>
        </g>
      {/if}
    {/each}
  </svg>
  {#each ROWS as tiles, index (index)}
    <div role="row">
      {#each tiles as tile (tile.col)}
        <div
          role="gridcell"
          tabindex={sameTile(tile, cursor) ? 0 : -1}
          aria-label={labelOf(tile)}
          data-tile="{tile.row},{tile.col}"
          style:--brush="url({pictureUrl(tile.row === BLOWER_ROW ? 'blower' : brush)})"
          onfocus={() => (cursor = tile)}
        ></div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .easel {
    position: relative;
    display: grid;
    grid-auto-rows: 1fr;
    width: min(100cqw, 100cqh * 9 / 5);
    aspect-ratio: 9 / 5;
    outline: none;
    touch-action: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  [role='row'] {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-inline: calc(100% / 9);
  }
  [role='gridcell'] {
    position: relative;
    border-radius: var(--radius-s);
    outline-offset: -3px;
    cursor: crosshair;
  }
  [role='gridcell']:focus-visible {
    box-shadow: inset 0 0 0 5px var(--ink);
  }
  @media (hover: hover) {
    [role='gridcell']:hover {
      box-shadow: inset 0 0 0 3px var(--lamp);
    }
    [role='gridcell']:is(:hover, :focus-visible)::after {
      content: '';
      position: absolute;
      inset: 6% 6% 62% 62%;
      border: 2px solid var(--ink);
      border-radius: var(--radius-s);
      background: var(--brush) center / cover var(--night-800);
    }
  }
  .slot {
    opacity: 0.16;
  }
  .fixed {
    fill: var(--night-900);
    opacity: 0.45;
  }
  .fault {
    fill: #ff5a5f40;
    stroke: var(--bad);
    stroke-dasharray: 0.14 0.08;
    stroke-width: 0.05;
  }
  .badge circle {
    fill: var(--bad);
    stroke: var(--paper);
    stroke-width: 5;
  }
  .badge text {
    fill: var(--ink);
    font-size: 34px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
