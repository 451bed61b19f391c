<script lang="ts">
  import { stageName } from '#sim/custom-stage.ts';
  import { BOARD, sameTile, tilesOf } from '#sim/grid.ts';
  import { layoutOf, tileKindAt, type StageDef, type TileKind } from '#sim/stage.ts';
  import { TILE_FILLS } from '#web/lib/art/tile-fills.ts';
  import { word } from '#web/lib/text/wording.ts';

  const SIGNS: Partial<Record<TileKind, string>> = {
    mire: 'M.3 .72L.24 .42M.5 .72V.28M.7 .72L.76 .42',
    vent: 'M.38 .76q-.14-.13 0-.26t0-.26M.62 .76q-.14-.13 0-.26t0-.26',
    ore: 'M.2 .3L.45 .48L.4 .8M.45 .48L.66 .4L.8 .62M.66 .4L.7 .2',
    deep: 'M.2 .38q.15 .16 .3 0q.15 .16 .3 0M.2 .6q.15 .16 .3 0q.15 .16 .3 0',
  };

  const { stage }: { stage: StageDef } = $props();
  const width = BOARD.c1 - BOARD.c0 + 1;
  const height = BOARD.r1 - BOARD.r0 + 1;
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label={word(stageName(stage.id))}>
  {#each tilesOf(BOARD) as tile, index (index)}
    {const kind = $derived(tileKindAt(stage, tile))}
    <g transform="translate({tile.col - BOARD.c0} {BOARD.r1 - tile.row})">
      <rect fill={TILE_FILLS[kind] ?? 'var(--night-800)'} x=".04" y=".04" width=".92" height=".92" rx=".12" />
      {#if layoutOf(stage).crates.some((crate) => sameTile(crate, tile))}
        <path class="crate" d="M.2 .2h.6v.6h-.6zl.6 .6m0-.6l-.6 .6" />
      {:else if layoutOf(stage).windy.some((windy) => sameTile(windy, tile))}
        <path class="sign" d="M.28 .38L.5 .64L.72 .38" />
      {:else if SIGNS[kind]}
        <path class="sign" d={SIGNS[kind]} />
      {:else if kind === 'gate'}
        <path class="mark" d="M.7 .22L.25 .5L.7 .78Z" />
      {:else if kind === 'goal'}
        <path class="mark" d="M.5 .15C.9 .55 .75 .85 .5 .85S.1 .55 .5 .15Z" />
      {/if}
    </g>
  {/each}
</svg>

<style>
  svg {
    align-self: center;
    width: 100%;
  }
  .sign {
    fill: none;
    stroke: var(--paper);
    stroke-width: 0.08;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .crate {
    fill: #b5703a;
    stroke: var(--ink);
    stroke-width: 0.06;
    stroke-linejoin: round;
  }
  .mark {
    fill: var(--paper);
  }
</style>
