import { content } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { fieldToBoard, isLeaderField, type Range } from '#sim/grid.ts';
import { eliteTile } from '#sim/match/placement.ts';
import type { Board, Guides } from '#web/board/types.ts';
import { boardRange, guidesFor } from '#web/input/guides.ts';
import { pieceByUid } from '#web/input/pieces.ts';
import { startingStats, walkersRoutes } from '../forecast.ts';
import type { PlayState } from '../play-state.svelte.ts';

/** Keeps the renderer in step with the match, for the life of the calling component. */
export function driveBoard(play: PlayState): void {
  const { stageId, bossId } = $derived(play.match);
  const { playerId } = $derived(play.view);
  const field = $derived(play.match.fields.find(({ players }) => players.includes(playerId)));
  const kind = $derived(field?.kind ?? 'normal');
  const side = $derived(field?.players.indexOf(playerId) === 1 ? 'R' : 'L');

  $effect(() => {
    const omen = isLeaderField(kind) ? null : bossId;
    play.board?.setSetting({ stage: lookup(content.stages, stageId), kind, side, omen });
  });

  $effect(() => {
    const { board, hand, temp, nextEnemies: enemies } = play.view;
    play.board?.setPieces({ board, hand, temp, enemies, routes: walkersRoutes(content, stageId, enemies) });
  });

  // Derived apart from the guides, so that a drag does not build a battle for every move of the pointer.
  const activeUid = $derived.by(() => {
    const { focus, gesture } = play.controls;
    return gesture && 'uid' in gesture ? gesture.uid : focus?.what === 'piece' ? focus.uid : null;
  });
  const activeRange = $derived.by((): Range | null => {
    const piece = activeUid === null ? null : pieceByUid(play.view, activeUid);
    return (piece?.kind === 'chess' && startingStats(content, play.match, play.view, piece)?.range) || null;
  });

  function unitGuides(unitId: number): Guides {
    const seen = play.readout && play.runner.inspect(unitId);
    if (!seen?.stats.range || !seen.stats.dir) return {};
    const onField = { row: Math.round(seen.unit.y), col: Math.round(seen.unit.x), dir: seen.stats.dir };
    return { range: boardRange(fieldToBoard(onField, kind, side), seen.stats.range) };
  }

  $effect(() => {
    const { focus } = play.controls;
    const rules = { range: activeRange, mergeTileOf: eliteTile.bind(null, play.view) };
    const guides = focus?.what === 'unit' ? unitGuides(focus.id) : guidesFor(play.controls, play, rules);
    play.board?.setGuides($state.snapshot(guides));
  });

  $effect(() => {
    if (play.board && play.inBattle) return showBattle(play, play.board);
    play.board?.setField(null);
  });
}

function showBattle({ runner }: PlayState, board: Board): () => void {
  let request = requestAnimationFrame(function draw() {
    // Asked for first, so that a frame that throws is not the last.
    request = requestAnimationFrame(draw);
    runner.advance();
    const frame = runner.takeFrame();
    if (frame?.meta) board.setField(frame.meta);
    if (frame) board.showFrame(frame.snapshot, frame.events, frame.speed);
  });
  return () => cancelAnimationFrame(request);
}
