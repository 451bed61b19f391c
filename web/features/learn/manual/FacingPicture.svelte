<!-- One operator on one tile, facing the route and facing away from it. -->
<script lang="ts">
  import { content } from '#data/index.ts';
  import { lookup } from '#sim/content.ts';
  import { rangeTiles, type Dir } from '#sim/grid.ts';
  import { portraitUrl } from '#web/lib/art/index.ts';
  import { t } from '#web/lib/text/wording.ts';

  const { operatorId, enemyId }: { operatorId: string; enemyId: string } = $props();
  const [COLS, ROWS] = [6, 4];
  const POST = { row: 2, col: 1 };
  const ROUTE_ROW = 1;
  const FACINGS = ['RIGHT', 'UP'] satisfies Dir[];
  const { range } = $derived(lookup(content.operators, operatorId).branch);
  const stripes = $props.id();
  /** The board's rows count upwards. */
  const yOf = (row: number): number => ROWS - 1 - row;
</script>

<div>
  {#each FACINGS as dir (dir)}
    <span class="stack tight">
      <svg viewBox="0 0 {COLS} {ROWS}" aria-hidden="true">
        <pattern
          id="{stripes}{dir}"
          width=".25"
          height=".25"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(45)"
        >
          <rect class="stripe" width=".12" height=".25" />
        </pattern>
        {#each { length: COLS * ROWS }, index (index)}
          {const y = Math.floor(index / COLS)}
          <rect class={['tile', { road: y === yOf(ROUTE_ROW) }]} x={index % COLS} {y} width="1" height="1" />
        {/each}
        {#each rangeTiles({ ...POST, dir }, range) as { row, col }, index (index)}
          <rect x={col} y={yOf(row)} width="1" height="1" fill="url(#{stripes}{dir})" />
        {/each}
        <path d="M{COLS} {yOf(ROUTE_ROW) + 0.5}H.3m.3 -.25l-.3 .25l.3 .25" />
        <image
          href={portraitUrl(operatorId, 'full')}
          x={POST.col - 0.3}
          y={yOf(POST.row) - 0.7}
          width="1.6"
          height="1.6"
        />
        <image href={portraitUrl(enemyId, 'full')} x="3" y={yOf(ROUTE_ROW) - 0.3} width="1.2" height="1.2" />
      </svg>
      {t(`learn.manual.facing.${dir}`)}
    </span>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: calc(var(--token) / 2);
  }
  span {
    justify-items: center;
  }
  svg {
    height: calc(var(--token) * 1.8);
    border-radius: var(--radius-m);
  }
  .tile {
    fill: var(--night-400);
    stroke: var(--night-700);
    stroke-width: 0.04;
  }
  .road {
    fill: var(--paper-dark);
  }
  .stripe {
    fill: var(--range);
  }
  path {
    fill: none;
    stroke: var(--abyss);
    stroke-width: 0.1;
  }
</style>
