<!-- A line chart. Its key reads out the point under the pointer, and a table holds every figure. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber, t } from '#web/lib/text/wording.ts';
  import { pathThrough, roundStep, type Series } from './series.ts';
  import Table from './Table.svelte';

  interface Props {
    caption: string;
    /** What runs along the bottom. */
    across: string;
    /** Rising. */
    points: readonly { x: number; name: string }[];
    series: readonly Series[];
    /** In place of a null. */
    missing?: string;
    /** Places along the bottom at which one thing happened. */
    events?: { name: string; at: readonly number[] };
    tools?: Snippet;
  }

  const MARGIN = { left: 42, right: 14, top: 10, bottom: 22 };
  /** Pixels. */
  const TICK_GAP = 44;
  const MARKER_GAP = 18;
  const DODGE = 2;
  const LETTER = 9;
  const EVENT_MARK = 'M-5-5L5 5M5-5L-5 5';

  const { caption, across, points, series, missing = '', events, tools }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  let pointed = $state<number>();
  const read = $derived(Math.min(pointed ?? Infinity, points.length - 1));

  const plotHeight = $derived(Math.max(1, height - MARGIN.top - MARGIN.bottom));
  const end = $derived(Math.max(1, points.at(-1)?.x ?? 0));
  const most = $derived(Math.max(1, ...series.flatMap(({ values }) => values.map((value) => value ?? 0))));
  const yStep = $derived(roundStep(most, Math.max(4, plotHeight / TICK_GAP)));
  const top = $derived(Math.ceil(most / yStep) * yStep);
  const xOf = (x: number): number => left + (plotWidth * x) / end;
  const yOf = (value: number): number => MARGIN.top + plotHeight * (1 - Math.max(0, value) / top);
  const ticks = (step: number, last: number): number[] =>
    Array.from({ length: Math.floor(last / step) + 1 }, (_, index) => index * step);
  const compact = $derived(new Intl.NumberFormat(t('language.formats'), { notation: 'compact' }));
  /** Room for the longest label of the axis, such as "120 mil". */
  const left = $derived(
    Math.max(MARGIN.left, ...ticks(yStep, top).map((value) => 12 + LETTER * compact.format(value).length)),
  );
  const plotWidth = $derived(Math.max(1, width - left - MARGIN.right));
  const markerEvery = $derived(Math.ceil((points.length * MARKER_GAP) / plotWidth));
  const figure = (value: number | null = null): string => (value === null ? missing : formatNumber(value));

  /** Lines stand a little apart, so that equal ones do not hide each other. */
  function placesOf({ values }: Series, order: number): ({ x: number; y: number } | null)[] {
    const shift = (order - (series.length - 1) / 2) * DODGE;
    return points.map(({ x }, index) => {
      const value = values[index] ?? null;
      return value === null ? null : { x: xOf(x) + shift, y: yOf(value) };
    });
  }

  function point({ offsetX }: PointerEvent): void {
    const distances = points.map(({ x }) => Math.abs(xOf(x) - offsetX));
    pointed = distances.indexOf(Math.min(...distances));
  }
</script>

<figure class="well stack">
  <figcaption class="row loose"><small>{caption}</small>{@render tools?.()}</figcaption>
  <div
    class="plot"
    role="img"
    aria-label={caption}
    bind:clientWidth={width}
    bind:clientHeight={height}
    onpointerdown={point}
    onpointermove={point}
  >
    <svg {width} {height}>
      {#each ticks(yStep, top) as value (value)}
        <path class="rule" d="M{left} {yOf(value)}h{plotWidth}" />
        <text x={left - 10} y={yOf(value)} dy=".35em" text-anchor="end">{compact.format(value)}</text>
      {/each}
      {#each ticks(roundStep(end, plotWidth / TICK_GAP), end) as x (x)}
        <text x={xOf(x)} y={height - 3} text-anchor="middle">{formatNumber(x)}</text>
      {/each}
      <path class="cursor" d="M{xOf(points[read]?.x ?? 0)} {MARGIN.top}v{plotHeight}" />
      {#each series as each, order (order)}
        {const places = $derived(placesOf(each, order))}
        <path class="line" d={pathThrough(places)} stroke={each.colour} stroke-dasharray={each.dash} />
        {#each places as place, index (index)}
          {const alone = $derived(!places[index - 1] && !places[index + 1])}
          {#if place && (index === read || index % markerEvery === 0 || alone)}
            {const size = $derived(index === read ? 0.62 : 0.42)}
            <path
              d={each.marker}
              fill={each.colour}
              transform="translate({place.x} {place.y}) scale({size})"
            />
          {/if}
        {/each}
      {/each}
      {#each events?.at ?? [] as x, index (index)}
        <path class="event" d={EVENT_MARK} transform="translate({xOf(x)} {yOf(0)})" />
      {/each}
    </svg>
  </div>
  <ul aria-hidden="true">
    <li class="when">{points[read]?.name}</li>
    {#each series as { name, colour, marker, dash, values }, order (order)}
      <li>
        <svg viewBox="-18 -7 36 14">
          <path class="line" d="M-18 0h36" stroke={colour} stroke-dasharray={dash} />
          <path d={marker} fill={colour} transform="scale(.62)" />
        </svg>
        <span>{name}</span><b style:color={colour}>{figure(values[read])}</b>
      </li>
    {/each}
    {#if events?.at.length}
      <li><svg viewBox="-18 -7 36 14"><path class="event" d={EVENT_MARK} /></svg>{events.name}</li>
    {/if}
  </ul>
  <details>
    <summary class="small-print">{t('ui.analysis.table')}</summary>
    <Table heads={[across, ...series.map(({ name }) => name)]}>
      {#each points as { name }, index (index)}
        <tr>
          <th scope="row">{name}</th>
          {#each series as { values }, order (order)}<td>{figure(values[index])}</td>{/each}
        </tr>
      {/each}
    </Table>
  </details>
</figure>

<style>
  figure {
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    padding: 0.6rem 0.8rem 0;
  }
  figcaption {
    justify-content: space-between;
  }
  .plot {
    position: relative;
    height: var(--plot-height, 12rem);
    touch-action: pan-y;
  }
  .plot svg {
    position: absolute;
    pointer-events: none;
  }
  text {
    fill: var(--text-soft);
    font-size: clamp(11px, var(--text-xs), 14px);
  }
  .rule {
    stroke: #ffffff14;
  }
  .cursor {
    stroke: var(--night-400);
  }
  .line {
    fill: none;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .event {
    stroke: var(--abyss);
    stroke-width: 3;
    stroke-linecap: round;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem 1rem;
    font-size: var(--text-s);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  li svg {
    flex: none;
    width: 36px;
  }
  .when {
    flex-basis: var(--when-width, auto);
    color: var(--lamp);
  }
  summary {
    align-content: center;
    min-height: max(var(--touch), 2rem);
    outline-offset: -3px;
    cursor: pointer;
  }
  details :global(table td) {
    padding-block: 0.3rem;
  }
</style>
