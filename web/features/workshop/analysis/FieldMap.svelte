<!-- The field from above: the line-up, where enemies died, and the ways of those that leaked. -->
<script lang="ts">
  import type { Figures, Leak, PlayerSpec } from '#sim/battle/index.ts';
  import { BOARD, boardToField, FIELD_RECTS, isLeaderField, type FieldKind, type Rect } from '#sim/grid.ts';
  import { portraitUrl } from '#web/lib/art/index.ts';
  import { seatLook } from '#web/lib/art/seats.ts';
  import { pathThrough } from '#web/lib/charts/series.ts';
  import { interfaceIcon } from '#web/lib/icons/interface.svelte.ts';
  import { ICON_SIZE } from '#web/lib/icons/size.ts';
  import Ground from '../stages/Ground.svelte';
  import { t } from '../wording.ts';
  import { countsByTile } from './summaries.ts';

  interface Props {
    figures: Figures;
    kind: FieldKind;
    players: readonly PlayerSpec[];
    /** The leaks to draw. */
    leaks: readonly Leak[];
  }

  const TURNS = { RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270 };
  const LAST_WIDE_COL = 18;

  const { figures, kind, players, leaks }: Props = $props();
  const uid = $props.id();
  const deaths = $derived(countsByTile(figures.deaths));
  const most = $derived(deaths[0]?.count ?? 1);
  const rect: Rect = $derived({
    r0: FIELD_RECTS[kind].r0 + (isLeaderField(kind) ? 1 : 0),
    r1: FIELD_RECTS[kind].r1,
    c0: BOARD.c0,
    c1: players.some(({ side }) => side === 'R') ? LAST_WIDE_COL : BOARD.c1,
  });
  const box = $derived({
    x: rect.c0 - 0.5,
    y: -rect.r1 - 0.5,
    width: rect.c1 - rect.c0 + 1,
    height: rect.r1 - rect.r0 + 1,
  });
  const ways = $derived(
    leaks
      .flatMap(({ way }) => way.map((line) => pathThrough(line.map(({ x, y }) => ({ x, y: -y })))))
      .join(''),
  );
</script>

<svg
  viewBox={Object.values(box).join(' ')}
  role="img"
  aria-label={t('ui.analysis.mapLabel', { kills: figures.deaths.length, leaks: figures.leaks.length })}
>
  <clipPath id={uid}><circle r=".3" /></clipPath>
  <Ground stage={figures.stage} {rect} />
  <rect class="dusk" {...box} />
  {#each deaths as { row, col, count }, index (index)}
    <rect
      class="heat"
      width="0.94"
      height="0.94"
      rx="0.08"
      x={col - 0.47}
      y={-row - 0.47}
      fill-opacity={0.18 + (0.55 * count) / most}
    />
  {/each}
  <path class="way under" d={ways} />
  <path class="way" d={ways} />
  {#each figures.deaths as { x, y }, index (index)}<circle class="death" cx={x} cy={-y} r=".06" />{/each}
  {#each players as { seat, side, units }, order (order)}
    {#each units as unit, index (index)}
      {const { row, col, dir } = $derived(boardToField(unit, kind, side))}
      <g class="operator" transform="translate({col} {-row})" fill={seatLook(seat).colour}>
        <path d="M.28-.16L.47 0L.28 .16Z" transform="rotate({TURNS[dir]})" />
        <circle r=".335" />
        <image
          href={portraitUrl(unit.id, 'face', unit.golden)}
          x="-.3"
          y="-.3"
          width=".6"
          height=".6"
          clip-path="url(#{uid})"
        />
        {#if figures.fallen.includes(unit)}
          <circle class="fallen" cx=".27" cy="-.27" r=".17" />
          <path
            class="skull"
            d={interfaceIcon('skull')}
            transform="translate(.14 -.4) scale({0.26 / ICON_SIZE})"
          />
        {/if}
      </g>
    {/each}
  {/each}
  {#each deaths as { row, col, count }, index (index)}
    <text class="kills" transform="translate({col - 0.44} {-row - 0.19}) scale(.01)">{count}</text>
  {/each}
  {#each leaks as { x, y }, index (index)}
    <g transform="translate({x} {-y})">
      <path class="cross under" d="M-.15-.15l.3 .3m0-.3l-.3 .3" />
      <path class="cross" d="M-.15-.15l.3 .3m0-.3l-.3 .3" />
    </g>
  {/each}
  {#each countsByTile(leaks) as { row, col, count }, index (index)}
    <text class="leaks" transform="translate({col + 0.45} {-row + 0.36}) scale(.01)">×{count}</text>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: var(--map-height);
  }
  .dusk {
    fill: var(--night-900);
    opacity: 0.5;
  }
  .heat {
    fill: var(--warn);
  }
  .death {
    fill: var(--paper);
    stroke: var(--ink);
    stroke-width: 0.025;
  }
  .way,
  .cross {
    fill: none;
    stroke: var(--abyss);
    stroke-width: 0.06;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .cross {
    stroke-width: 0.1;
  }
  .way.under {
    stroke: var(--ink);
    stroke-width: 0.12;
  }
  .cross.under {
    stroke: var(--paper);
    stroke-width: 0.18;
  }
  .operator {
    stroke: var(--ink);
    stroke-width: 0.03;
    stroke-linejoin: round;
  }
  .fallen {
    fill: var(--ink);
  }
  .skull {
    fill: var(--paper);
  }
  text {
    stroke: var(--ink);
    stroke-width: 10;
    stroke-linejoin: round;
    font-size: 34px;
    font-weight: 800;
    paint-order: stroke;
  }
  .kills {
    fill: var(--lamp);
  }
  .leaks {
    fill: #ffc2d2;
    text-anchor: end;
  }
</style>
