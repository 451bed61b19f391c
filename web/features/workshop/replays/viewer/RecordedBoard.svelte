<!-- A board as prep left it, for a battle that this build cannot run. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { hasStage, stageOf } from '#sim/custom-stage.ts';
  import { BOARD, DIRS } from '#sim/grid.ts';
  import { alteredStage } from '#sim/terrain.ts';
  import StageMap from '#web/features/match/screens/StageMap.svelte';
  import { operatorWords } from '../names.ts';
  import type { Defender } from './outline.ts';
  import Portrait from './Portrait.svelte';

  const COLS = BOARD.c1 - BOARD.c0 + 1;
  const ROWS = BOARD.r1 - BOARD.r0 + 1;

  const { stageId, defender }: { stageId: string; defender: Defender } = $props();
</script>

<figure class="panel stack" data-recorded-board>
  <figcaption><bdi class="player-name">{defender.name}</bdi></figcaption>
  <div class="board" style:--cols={COLS} style:--rows={ROWS}>
    {#if hasStage(content, stageId)}<StageMap
        stage={alteredStage(stageOf(content, stageId), defender.terrain)}
      />{/if}
    {#each defender.units as unit (unit)}
      <div
        class="unit"
        role="img"
        aria-label={operatorWords(unit)}
        title={operatorWords(unit)}
        style:--col={unit.col - BOARD.c0}
        style:--row={BOARD.r1 - unit.row}
        style:--turns={DIRS.indexOf(unit.dir)}
      >
        <Portrait {unit} />
      </div>
    {/each}
  </div>
</figure>

<style>
  figure {
    flex: 0 1 min(44rem, 115vh);
    min-width: 0;
    padding: 0.6rem;
  }
  .board {
    position: relative;
    display: grid;
    aspect-ratio: var(--cols) / var(--rows);
    overflow: hidden;
    background: conic-gradient(var(--night-900) 75%, #0000 0) 2px 2px / calc(100% / var(--cols))
      calc(100% / var(--rows));
  }
  .unit {
    --text-m: var(--text-xs);
    position: absolute;
    top: calc(100% * var(--row) / var(--rows));
    left: calc(100% * var(--col) / var(--cols));
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    width: calc(100% / var(--cols));
    height: calc(100% / var(--rows));
    padding: 0.35rem;
  }
  .unit > :global(*) {
    border-radius: var(--radius-m);
    box-shadow: 0 0 0 2px var(--ink);
  }
  .unit::after {
    content: '';
    position: absolute;
    inset: 0;
    background: var(--range);
    clip-path: polygon(50% 0, 68% 16%, 32% 16%);
    rotate: calc(var(--turns) * 90deg);
  }
</style>
