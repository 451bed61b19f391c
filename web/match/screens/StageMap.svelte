<script lang="ts">
  import { BOARD, sameTile, tilesOf } from '#sim/grid.ts';
  import { nameOf } from '#sim/text.ts';
  import { layoutOf, tileKindAt, type StageDef } from '#sim/stage.ts';
  import { word } from '#web/text/wording.ts';

  const { stage }: { stage: StageDef } = $props();
  const width = BOARD.c1 - BOARD.c0 + 1;
  const height = BOARD.r1 - BOARD.r0 + 1;
</script>

<svg viewBox="0 0 {width} {height}" role="img" aria-label={word(nameOf('stage', stage.id))}>
  {#each tilesOf(BOARD) as tile, index (index)}
    {const kind = $derived(tileKindAt(stage, tile))}
    <g transform="translate({tile.col - BOARD.c0} {BOARD.r1 - tile.row})">
      <rect class={kind} x=".04" y=".04" width=".92" height=".92" rx=".12" />
      {#if layoutOf(stage).crates.some((crate) => sameTile(crate, tile))}
        <path class="crate" d="M.2 .2h.6v.6h-.6zl.6 .6m0-.6l-.6 .6" />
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
  rect {
    fill: var(--night-800);
  }
  .road {
    fill: #94849a;
  }
  .floor {
    fill: #564c74;
  }
  .fence {
    fill: #b49a78;
  }
  .high {
    fill: #ecd2a0;
  }
  .gate {
    fill: #ff4560;
  }
  .goal {
    fill: #4cc3ff;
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
