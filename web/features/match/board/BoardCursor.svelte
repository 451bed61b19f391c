<!-- The keyboard's place on the board. It shows only while it has the focus, and says what it is on. -->
<script lang="ts">
  import { BOARD, type Dir } from '#sim/grid.ts';
  import { bodyIdOf, type PieceView } from '#sim/match/index.ts';
  import { nameOf } from '#sim/text.ts';
  import type { Spot } from '#web/board/types.ts';
  import {
    carriedUid,
    carryTo,
    neighbour,
    pennedKinds,
    pressCursor,
    stepInPen,
    towardsPen,
  } from '#web/lib/input/cursor.ts';
  import { legalSpots } from '#web/lib/input/drag.ts';
  import { pieceAt, pieceByUid, spotName } from '#web/lib/input/pieces.ts';
  import { selectedPiece } from '#web/lib/input/selection.ts';
  import { ARROWS } from '#web/lib/input/wheel.ts';
  import { t, word } from '#web/lib/text/wording.ts';
  import { pieceName } from '../cards/parts/names.ts';
  import { focusShop } from '../keyboard.ts';
  import { getPlay } from '../play-state.svelte.ts';

  const play = getPlay();
  const { controls } = play;
  // A first purchase lands on the last pad.
  let spot = $state.raw<Spot>({ area: 'hand', idx: play.view.hand.length - 1 });
  let focused = $state(false);
  let penIndex = $state(0);
  const kinds = $derived(pennedKinds(play));
  /** The cursor is in the pen for as long as the camera is. */
  const enemyKey = $derived(play.camera === 'pen' ? (kinds[penIndex] ?? kinds[0]) : undefined);
  const at = $derived(enemyKey ? play.framing && play.board?.locateEnemy(enemyKey) : play.locate(spot));
  const piece = $derived(enemyKey ? null : pieceAt(play.view, spot));
  const carried = $derived(pieceByUid(play.view, carriedUid(controls) ?? -1));

  const nameFor = (each: PieceView): string =>
    each.kind === 'token'
      ? word(nameOf('summon', each.id))
      : pieceName(each.kind, bodyIdOf(each), each.golden);

  const place = $derived(
    enemyKey
      ? t('ui.cursor.pen', { n: kinds.indexOf(enemyKey) + 1, kinds: kinds.length })
      : spot.area === 'board'
        ? t('ui.cursor.tile', { row: BOARD.r1 - spot.row + 1, col: spot.col - BOARD.c0 + 1 })
        : t(`ui.cursor.${spot.area}`, { n: spot.idx + 1 }),
  );
  const next = $derived.by(() => {
    if (carried) {
      const legal = legalSpots(play, carried.uid).map(spotName).includes(spotName(spot));
      return t(legal ? 'ui.cursor.put' : 'ui.cursor.barred', { name: nameFor(carried) });
    }
    if (enemyKey) return t('ui.cursor.select');
    if (!piece) return '';
    return t(
      play.canAct && selectedPiece(controls, play)?.uid === piece.uid ? 'ui.cursor.lift' : 'ui.cursor.select',
    );
  });

  function onkeydown(event: KeyboardEvent): void {
    const dir = ARROWS[event.key];
    if ((!dir && event.key !== 'Enter') || event.altKey || event.metaKey) return;
    event.preventDefault();
    // Or the Enter that opens the wheel would also answer it.
    event.stopPropagation();
    if (enemyKey) return keyPen(enemyKey, dir);
    if (!dir) return event.repeat ? undefined : pressCursor(controls, play, spot);
    const ahead = neighbour(play, spot, dir);
    if (ahead) carryTo(controls, play, (spot = ahead));
    else if (dir === 'DOWN' && !carried) focusShop();
    else if (dir === towardsPen(play) && !carried && spot.area === 'board' && kinds.length > 0) {
      penIndex = 0;
      play.camera = 'pen';
    }
  }

  /** No `dir` means Enter. */
  function keyPen(key: string, dir: Dir | undefined): void {
    if (!dir) return void (controls.focus = { what: 'preview', enemyKey: key });
    const index = stepInPen(play, kinds.indexOf(key), dir);
    if (index === null) play.camera = 'board';
    else penIndex = index;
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
  data-cursor={enemyKey ? `pen-${enemyKey}` : spotName(spot)}
  style:left="{at?.x}px"
  style:top="{at?.y}px"
  style:--tile="{at?.tileSize}px"
  {onkeydown}
  onfocus={() => queueMicrotask(() => (focused = true))}
  {onblur}
>
  <p role="status">
    {#if focused}
      <span class="unseen">{place}</span>
      {#if piece && !carried}<b>{nameFor(piece)}</b>{/if}
      {#if enemyKey}<b>{word(nameOf('enemy', enemyKey))}</b>{/if}
      {#if next}<span>{next}</span>{/if}
    {/if}
  </p>
</div>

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
  p:has(> :nth-child(2)) {
    padding: 0.15rem 0.5rem 0.25rem;
  }
  b {
    color: var(--lamp);
  }
</style>
