<!-- The keyboard's place on the lab's board. -->
<script lang="ts">
  import { BOARD } from '#sim/grid.ts';
  import type { Spot } from '#web/board/types.ts';
  import { carriedUid, carryTo, neighbour, pressCursor } from '#web/lib/input/cursor.ts';
  import { legalSpots } from '#web/lib/input/drag.ts';
  import { pieceAt, pieceByUid, spotName } from '#web/lib/input/pieces.ts';
  import { selectedPiece } from '#web/lib/input/selection.ts';
  import { ARROWS } from '#web/lib/input/wheel.ts';
  import { t } from '../wording.ts';
  import { getLab } from './lab-state.svelte.ts';
  import { nameOfPiece, placeName } from './names.ts';

  const lab = getLab();
  const { controls } = lab;
  let spot = $state.raw<Spot>({ area: 'board', row: BOARD.r0, col: BOARD.c0 + 1 });
  const at = $derived(lab.locate(spot));
  const piece = $derived(pieceAt(lab.view, spot));
  const carried = $derived(pieceByUid(lab.view, carriedUid(controls) ?? -1));

  const prompt = $derived.by(() => {
    if (!carried) {
      const lifts = piece?.uid === selectedPiece(controls, lab)?.uid;
      return piece && `${nameOfPiece(piece)} · ${t(lifts ? 'ui.cursor.lift' : 'ui.cursor.select')}`;
    }
    const fits = legalSpots(lab, carried.uid).some((each) => spotName(each) === spotName(spot));
    return t(fits ? 'ui.cursor.put' : 'ui.cursor.barred', { name: nameOfPiece(carried) });
  });

  function onkeydown(event: KeyboardEvent): void {
    const dir = ARROWS[event.key];
    if ((!dir && event.key !== 'Enter') || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (dir) carryTo(controls, lab, (spot = neighbour(lab, spot, dir) ?? spot));
    else if (!event.repeat) pressCursor(controls, lab, spot);
  }

  function onfocus(): void {
    const { selected } = lab;
    if (selected) spot = { area: 'board', row: selected.row, col: selected.col };
  }

  // An element also loses the focus as it is removed, when no state may change.
  const onblur = (): void => queueMicrotask(() => carriedUid(controls) !== null && (controls.gesture = null));
</script>

<!-- An application handles its own keys, which the compiler does not know of this role. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  tabindex="0"
  aria-label={t('ui.cursor.label')}
  data-cursor={spotName(spot)}
  style:left="{at?.x}px"
  style:top="{at?.y}px"
  style:--tile="{at?.tileSize}px"
  {onkeydown}
  {onfocus}
  {onblur}
>
  <p role="status">
    <span class="unseen">{placeName(spot)}</span>{#if prompt}<span class="prompt">{prompt}</span>{/if}
  </p>
</div>

<style>
  div {
    position: fixed;
    display: grid;
    justify-content: center;
    width: calc(var(--tile) * 0.94);
    height: calc(var(--tile) * 0.72);
    border-radius: var(--radius-m);
    outline-offset: -3px;
    translate: -50% -50%;
  }
  div:not(:focus) p {
    display: none;
  }
  .prompt {
    position: absolute;
    bottom: 190%;
    padding: 0.15rem 0.5rem 0.25rem;
    border-radius: var(--radius-m);
    background: var(--ink);
    font-size: var(--text-s);
    white-space: nowrap;
    translate: -50%;
  }
</style>
