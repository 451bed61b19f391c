import { content } from '#data/index.ts';
import { stageOf } from '#sim/custom-stage.ts';
import { isLeaderField, type Range } from '#sim/grid.ts';
import { eliteTile, type Card } from '#sim/match/index.ts';
import { alteredStage, fieldStage } from '#sim/terrain.ts';
import { BattleCues } from '#web/lib/audio/battle-cues.ts';
import { sound } from '#web/lib/audio/sound.svelte.ts';
import type { Board } from '#web/board/types.ts';
import { guidesFor } from '#web/lib/input/guides.ts';
import { pieceByUid } from '#web/lib/input/pieces.ts';
import { takenChallenge } from '../challenges/shown-challenge.ts';
import { postsOf, startingRange, walkersRoutes } from '../forecast.ts';
import type { PlayState } from '../play-state.svelte.ts';
import { roundsLeader, type ShownField } from '../shown.ts';
import { unitGuides } from './unit-guides.ts';

/** Keeps the renderer in step with the match, for the life of the calling component. */
export function driveBoard(play: PlayState): void {
  const { modeId, round, stageId } = $derived(play.match);
  const stage = $derived(stageOf(content, stageId));
  const night = $derived(play.match.ruleset.house.night);
  const leaderId = $derived(roundsLeader(play.match));
  // The field is worked out anew at every pulse, and the board should hear only of changes.
  const fieldJson = $derived(JSON.stringify(play.field));
  const field: ShownField = $derived(JSON.parse(fieldJson));

  $effect(() => {
    const { kind, side, halves } = field;
    const omen = isLeaderField(kind) ? null : leaderId;
    play.board?.setSetting({ stage: fieldStage(stage, halves), kind, side, omen, night, holders: halves });
    play.framing = {};
  });

  $effect(() => {
    const { playerId: ownerId, board, hand, temp, terrain, bossMate, nextEnemies: enemies } = play.view;
    const mode = play.watching ? 'watching' : play.preparing && !play.canAct ? 'ready' : 'acting';
    const routes = walkersRoutes(content, alteredStage(stage, terrain), enemies);
    const posts = postsOf(content, { modeId, round, stageId }, play.view);
    play.board?.setPieces({
      ownerId,
      mode,
      board,
      hand,
      temp,
      enemies,
      routes,
      posts,
      mate: bossMate?.board,
      level: play.view.shop?.level,
      bonds: play.view.bonds,
      goal: play.preparing && play.own ? takenChallenge(play.own)?.card.goal : undefined,
    });
  });

  // Derived apart from the guides, so that a drag does not build a battle for every move of the pointer.
  const activeUid = $derived.by(() => {
    const { focus, gesture } = play.controls;
    return gesture && 'uid' in gesture ? gesture.uid : focus?.what === 'piece' ? focus.uid : null;
  });
  const activeRange = $derived.by((): Range | null => {
    const piece = activeUid === null ? null : pieceByUid(play.view, activeUid);
    return piece && startingRange(content, play.match, play.view, piece);
  });

  $effect(() => {
    const { focus } = play.controls;
    const rules = { range: activeRange, mergeTileOf: (card: Card) => eliteTile(play.view, card, content) };
    const guides =
      focus?.what === 'unit'
        ? unitGuides(focus.id, play.readout && play.runner.inspect(focus.id), field)
        : guidesFor(play.controls, play, rules);
    play.board?.setGuides($state.snapshot(guides));
  });

  $effect(() => {
    if (play.board && play.inBattle) return showBattle(play, play.board, new BattleCues(leaderId));
    play.board?.setField(null);
  });
}

function showBattle({ runner }: PlayState, board: Board, cues: BattleCues): () => void {
  board.setFeed(() => {
    runner.advance();
    const frame = runner.takeFrame();
    if (frame?.meta) board.setField(frame.meta);
    if (frame) board.showFrame(frame.snapshot, frame.events, frame.speed);
    if (frame) for (const [name, pan] of cues.of(frame)) sound.play(name, pan);
  });
  return () => board.setFeed(null);
}
