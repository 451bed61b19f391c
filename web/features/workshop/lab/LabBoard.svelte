<!-- The lab's board: the line-up to arrange, or the battle that it fights. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { content } from '#data/index.ts';
  import { stageOf } from '#sim/custom-stage.ts';
  import { BOARD } from '#sim/grid.ts';
  import { alteredStage, fieldStage } from '#sim/terrain.ts';
  import type { Guides, Spot } from '#web/board/types.ts';
  import { guidesFor } from '#web/lib/input/guides.ts';
  import { pieceByUid } from '#web/lib/input/pieces.ts';
  import { keyWheel } from '#web/lib/input/wheel.ts';
  import { NO_ZOOM } from '#web/lib/input/zoom.ts';
  import Cursor from '#web/features/match/board/Cursor.svelte';
  import { pointerHandlers } from '#web/features/match/board/pointer.ts';
  import { postsOf, startingRange, walkersRoutes } from '#web/features/match/forecast.ts';
  import { battleField } from '#web/features/match/shown.ts';
  import BoardCanvas from '../playback/BoardCanvas.svelte';
  import { showPlayback } from '../playback/show-playback.ts';
  import { getLab } from './lab-state.svelte.ts';
  import { boardOf } from './scenario/pieces.ts';

  const lab = getLab();
  const { controls } = lab;
  const { spec, view, player, field, board, playback } = $derived(lab);
  const stage = $derived(stageOf(content, spec.stageId));
  const mate = $derived(field.players.find((each) => each !== player));
  const lens = $state({ zoom: NO_ZOOM });
  let spot = $state.raw<Spot>({ area: 'board', row: BOARD.r0, col: BOARD.c0 + 1 });

  $effect(() => {
    if (playback) return showPlayback(board, playback);
    const { kind, side, halves } = battleField(spec, field.fieldId, player.playerId);
    board?.setSetting({
      stage: fieldStage(stage, halves),
      kind,
      side,
      omen: null,
      night: spec.night,
      holders: halves,
    });
    lab.framing = {};
  });

  $effect(() => {
    const { playerId: ownerId, hand, temp, terrain, nextEnemies: enemies, bonds } = view;
    board?.setPieces({
      ...{ ownerId, board: view.board, hand, temp, bonds },
      enemies: playback ? [] : enemies,
      routes: walkersRoutes(content, alteredStage(stage, terrain), enemies),
      posts: postsOf(content, spec, view),
      mate: mate && boardOf(content, mate),
    });
  });

  // Derived apart from the guides, so that a drag does not build a battle for every move of the pointer.
  const activeUid = $derived(controls.gesture?.kind === 'drag' ? controls.gesture.uid : lab.selected?.uid);
  const range = $derived.by(() => {
    const piece = activeUid === undefined ? null : pieceByUid(view, activeUid);
    return piece && startingRange(content, spec, view, piece);
  });

  $effect(() => {
    const { focus } = controls;
    const guides: Guides =
      focus?.what === 'unit'
        ? { selectedUnitId: focus.id }
        : guidesFor(controls, lab, { range, mergeTileOf: () => null });
    board?.setGuides($state.snapshot(guides));
  });

  // A piece lands with the facing that it had, as nothing hurries the player here.
  $effect(() => {
    if (controls.gesture?.kind === 'wheel') untrack(() => keyWheel(controls, lab, 'Enter'));
  });

  $effect(() => {
    const { focus, gesture } = controls;
    if (focus?.what !== 'mate' || !mate || gesture) return;
    lab.showPlayer(mate.playerId);
    controls.focus = { what: 'piece', uid: focus.uid };
  });

  $effect(() => {
    board?.setZoom(lens.zoom);
    lab.framing = {};
  });

  function onframe(): void {
    lens.zoom = NO_ZOOM;
    lab.framing = {};
  }

  function toSelected(): void {
    if (lab.selected) spot = { area: 'board', row: lab.selected.row, col: lab.selected.col };
  }
</script>

<BoardCanvas
  bind:board={lab.board}
  focus={playback ? 'overview' : 'board'}
  {onframe}
  onwheel={undefined}
  {...pointerHandlers(lab, lens)}
/>
{#if board && !playback}<Cursor table={lab} bind:spot onfocus={toSelected} />{/if}
