<!-- The keyboard's place on the board. It shows only while it has the focus, and says what it is on. -->
<script lang="ts">
  import type { Dir } from '#sim/grid.ts';
  import type { Point, Spot } from '#web/board/types.ts';
  import type { Controls, Table } from '#web/lib/input/controls.ts';
  import { carriedUid, carryTo, neighbour, pressCursor } from '#web/lib/input/cursor.ts';
  import { legalSpots } from '#web/lib/input/drag.ts';
  import { allSpots, pieceAt, pieceByUid, spotName } from '#web/lib/input/pieces.ts';
  import { selectedPiece } from '#web/lib/input/selection.ts';
  import { ARROWS } from '#web/lib/input/wheel.ts';
  import { t, wordName } from '#web/lib/text/wording.ts';
  import { nameOfPiece, placeName } from '../cards/parts/names.ts';

  interface Props {
    table: Table & { controls: Controls; locate(spot: Spot): Location | null };
    spot: Spot;
    /** While it is in the pen, and not on `spot`. No `dir` means Enter. */
    pen?: { enemyKey: string; at: Location | null | undefined; place: string; onkey(dir?: Dir): void };
    /** An arrow leads off the board, and nothing is carried. */
    onedge?: (dir: Dir) => void;
    onfocus?: () => void;
  }
  type Location = Point & { tileSize: number };

  let { table, spot = $bindable(), pen, onedge, onfocus }: Props = $props();
  const { controls } = $derived(table);
  let focused = $state(false);
  const at = $derived(pen ? pen.at : table.locate(spot));
  const piece = $derived(pen ? null : pieceAt(table.view, spot));
  const carried = $derived(pieceByUid(table.view, carriedUid(controls) ?? -1));

  const next = $derived.by(() => {
    if (carried) {
      const legal = legalSpots(table, carried.uid).map(spotName).includes(spotName(spot));
      return t(legal ? 'ui.cursor.put' : 'ui.cursor.barred', { name: nameOfPiece(carried) });
    }
    if (pen) return t('ui.cursor.select');
    if (!piece) return '';
    return t(
      table.canAct && selectedPiece(controls, table)?.uid === piece.uid
        ? 'ui.cursor.lift'
        : 'ui.cursor.select',
    );
  });

  function onkeydown(event: KeyboardEvent): void {
    const dir = ARROWS[event.key];
    if ((!dir && event.key !== 'Enter') || event.altKey || event.metaKey) return;
    event.preventDefault();
    // Or the Enter that opens the wheel would also answer it.
    event.stopPropagation();
    if (pen) return pen.onkey(dir);
    if (!dir) return event.repeat ? undefined : pressCursor(controls, table, spot);
    const ahead = neighbour(table, spot, dir);
    if (ahead) carryTo(controls, table, (spot = ahead));
    else if (!carried) onedge?.(dir);
  }

  function enter(): void {
    onfocus?.();
    queueMicrotask(() => (focused = true));
  }

  function onblur(): void {
    // An element also loses the focus as it is removed, when no state may change.
    queueMicrotask(() => {
      focused = false;
      if (carriedUid(controls) !== null) controls.gesture = null;
    });
  }
</script>

<!-- An application handles its own keys, which the compiler does not know of this role. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label={t('ui.cursor.label')}
  data-cursor={pen ? `pen-${pen.enemyKey}` : spotName(spot)}
  style:left="{at?.x}px"
  style:top="{at?.y}px"
  style:--tile="{at?.tileSize}px"
  {onkeydown}
  onfocus={enter}
  {onblur}
>
  <p role="status" class={{ worded: focused && ((piece && !carried) || pen || next) }}>
    {#if focused}
      <span class="unseen">{pen?.place ?? placeName(spot)}</span>
      {#if piece && !carried}<b class="lamplit">{nameOfPiece(piece)}</b>{/if}
      {#if pen}<b class="lamplit">{wordName('enemy', pen.enemyKey)}</b>{/if}
      {#if next}<span>{next}</span>{/if}
    {/if}
  </p>
</div>
{#each allSpots(table.view) as each (spotName(each))}
  {const point = $derived(table.locate(each))}
  <span data-spot={spotName(each)} style:left="{point?.x}px" style:top="{point?.y}px"></span>
{/each}

<style>
  div {
    position: fixed;
    width: calc(var(--tile) * 0.94);
    height: calc(var(--tile) * 0.72);
    border-radius: var(--radius-m);
    outline: 0;
    translate: -50% -50%;
    pointer-events: none;
  }
  div:focus {
    border: 3px solid var(--paper);
    box-shadow:
      0 0 0 2px var(--ink),
      inset 0 0 0 2px var(--ink);
  }
  p {
    position: absolute;
    bottom: 190%;
    left: 50%;
    display: grid;
    border-radius: var(--radius-m);
    background: var(--ink);
    font-size: var(--text-s);
    text-align: center;
    white-space: nowrap;
    translate: -50%;
  }
  p.worded {
    padding: 0.15rem 0.5rem 0.25rem;
  }
  [data-spot] {
    position: fixed;
  }
</style>
