<!-- A formation on the player's own ground, with the operators that would fill it. An empty post shows its role. -->
<script lang="ts">
  import { BOARD, GOAL, LOWER_GATE, tilesOf, UPPER_GATE, type Dir, type Tile } from '#sim/grid.ts';
  import { bodyIdOf, footingOn, type Ground } from '#sim/match/index.ts';
  import { portraitUrl } from '#web/lib/art/index.ts';
  import Glyph from '../cards/parts/Glyph.svelte';
  import type { Fit } from './fit.ts';

  const TURNS: Record<Dir, number> = { RIGHT: 0, DOWN: 90, LEFT: 180, UP: 270 };
  const { fit, ground, mirrored }: { fit: Fit; ground: Ground; mirrored: boolean } = $props();
  const areaOf = ({ row, col }: Tile): string => `${BOARD.r1 - row + 1} / ${col - BOARD.c0 + 1}`;
</script>

<div class={['map', { mirrored }]} aria-hidden="true">
  {#each tilesOf(BOARD) as tile, index (index)}
    <span class={footingOn(ground, tile)} style:grid-area={areaOf(tile)}></span>
  {/each}
  <span class="goal" style:grid-area={areaOf(GOAL)}></span>
  {#each [LOWER_GATE, UPPER_GATE] as gate (gate)}<span class="gate" style:grid-area={areaOf(gate)}
    ></span>{/each}
  {#each fit.filled as { post, operator } (post)}
    <span class="filled" style:grid-area={areaOf(post)}>
      <img src={portraitUrl(bodyIdOf(operator), 'face', operator.golden)} alt="" />
      <i style:rotate="{TURNS[post.dir]}deg"></i>
    </span>
    {#each post.summons as summon (summon)}
      <span class={['summon', { gap: fit.summonsLeft.includes(summon) }]} style:grid-area={areaOf(summon)}
      ></span>
    {/each}
  {/each}
  {#each fit.gaps as { post } (post)}
    <span class="gap middle" style:grid-area={areaOf(post)}><Glyph profession={post.role} /></span>
  {/each}
</div>

<style>
  .map {
    --tile: max(21px, 1.9rem);
    display: grid;
    grid-auto-columns: var(--tile);
    grid-auto-rows: var(--tile);
    gap: 1px;
  }
  .mirrored {
    scale: -1 1;
  }
  span {
    position: relative;
    border-radius: 3px;
  }
  .closed {
    background: var(--night-800);
  }
  .ground {
    background: #6f648c;
  }
  .high {
    background: #ecd2a0;
  }
  .goal {
    margin: 15%;
    border-radius: 0 50% 50%;
    background: #4cc3ff;
    rotate: 45deg;
  }
  .gate {
    background: #ff4560;
    clip-path: polygon(75% 20%, 20% 50%, 75% 80%);
  }
  .filled {
    z-index: 1;
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--paper);
    box-shadow: 0 0 0 1px var(--ink);
  }
  i {
    position: absolute;
    inset: -22%;
    background: var(--lamp);
    clip-path: polygon(80% 32%, 100% 50%, 80% 68%);
  }
  .summon {
    margin: 22%;
    border: 1px solid var(--ink);
    border-radius: 50%;
    background: var(--sp);
  }
  .gap {
    border: 1px dashed var(--warn);
    background: var(--ink);
    color: var(--warn);
    font-size: calc(var(--tile) * 0.65);
  }
</style>
