<!-- A lane's line, inside an `<svg>` whose unit is a tile. The lanes differ in their dashes as well. -->
<script lang="ts">
  import type { Tile } from '#sim/grid.ts';
  import { pathThrough } from '#web/lib/charts/series.ts';
  import type { Lane } from './stage-check.ts';

  /** Off the middle, so that both show where they share a road. */
  const SHIFTS: Record<Lane, number> = { upper: -0.09, lower: 0.09 };
  /** Tiles, so that the goal stays in view. */
  const SHORT_BY = 0.45;
  const ORIGIN = { x: 0, y: 0 };

  const { lane, tiles }: { lane: Lane; tiles: readonly Tile[] } = $props();
  const points = $derived(tiles.map(({ row, col }) => ({ x: col + SHIFTS[lane], y: -row + SHIFTS[lane] })));
  const [end = ORIGIN, before = ORIGIN] = $derived(points.toReversed());
  const angle = $derived(Math.atan2(before.y - end.y, before.x - end.x));
  const tip = $derived({ x: end.x + SHORT_BY * Math.cos(angle), y: end.y + SHORT_BY * Math.sin(angle) });
  const line = $derived(pathThrough([...points.slice(0, -1), tip]));
</script>

<g class={lane} data-route={lane}>
  <path class="under" d={line} />
  <path class="line" d={line} />
  <path
    class="head"
    d="M.04-.11L-.18 0L.04 .11Z"
    transform="translate({tip.x} {tip.y}) rotate({(angle * 180) / Math.PI})"
  />
</g>

<style>
  g {
    color: var(--range);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .upper {
    color: var(--frost);
  }
  .under,
  .line {
    fill: none;
    stroke: var(--ink);
    stroke-width: 0.13;
  }
  .line {
    stroke: currentColor;
    stroke-width: 0.075;
  }
  .upper .line {
    stroke-dasharray: 0.13 0.15;
  }
  .head {
    fill: currentColor;
    stroke: var(--ink);
    stroke-width: 0.03;
  }
</style>
