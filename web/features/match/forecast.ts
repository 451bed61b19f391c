// What the next battle will be like, worked out by the code that will run it.
import { fieldMeta, unitStats, walkRoute, type Battle, type UnitStatsEntry } from '#sim/battle/index.ts';
import { lookup, type Content } from '#sim/content.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, sameTile, UPPER_GATE, type Range, type Tile } from '#sim/grid.ts';
import {
  championMods,
  isItem,
  isSummon,
  openingOf,
  playerSpec,
  type EnemyPreview,
  type MatchView,
  type PieceView,
  type PublicView,
} from '#sim/match/index.ts';
import { championRoundsOf, leaderPool, roundOf } from '#sim/ruleset/index.ts';
import { MEDIC_TILE, TURRET_TILE, type StageDef } from '#sim/stage.ts';
import type { Post } from '#web/board/types.ts';
import { enemySheet } from '#web/features/codex/base-stats.ts';
import type { Shown } from '#web/lib/input/controls.ts';
import type { StatSheet } from './cards/parts/stat-lines.ts';
import { placeableIn } from './prep-rules.ts';
import { playerIn, prepField, teammateShown } from './shown.ts';

type Setup = Pick<PublicView, 'modeId' | 'round' | 'stageId'>;

const FIELD_ID = 'forecast';

const openingAlone = (content: Content, setup: Setup, view: Shown): Battle =>
  openingOf(content, { ...setup, fieldId: FIELD_ID, kind: 'normal' }, [playerSpec(content, view, 'L')]);

const statsIn = (battle: Battle, piece: PieceView): UnitStatsEntry | null =>
  unitStats(battle, FIELD_ID).find(({ uid }) => uid === piece.uid) ?? null;

/**
 * The stats with which a piece would start the next battle. An operator that is not deployed is judged alone.
 * Null for a summon that will not be there from the start.
 */
export function startingStats(
  content: Content,
  match: Setup,
  view: Shown,
  piece: PieceView,
): UnitStatsEntry | null {
  if (view.board.some(({ uid }) => uid === piece.uid))
    return statsIn(openingAlone(content, match, view), piece);
  if (isSummon(piece)) return null;
  const alone: Shown = {
    ...view,
    board: [{ ...piece, ...GOAL, dir: 'RIGHT' }],
    bonds: [],
    playerEffects: [],
  };
  return statsIn(openingAlone(content, match, alone), piece);
}

/** As `startingStats`, but before a leader battle on that field and beside the partner. */
export function cardStats(
  content: Content,
  match: MatchView,
  view: Shown,
  piece: PieceView,
): UnitStatsEntry | null {
  if (!view.board.some(({ uid }) => uid === piece.uid)) return startingStats(content, match, view, piece);
  const { kind, side } = prepField(match, view);
  const players = [playerSpec(content, view, side)];
  const mate = view.bossMate;
  const partner = mate && playerIn(match, mate.playerId);
  if (mate && partner) {
    const beside = playerSpec(
      content,
      { ...teammateShown(content, match, partner, null), ...mate },
      mate.side,
    );
    players.splice(mate.side === 'L' ? 0 : 1, 0, beside);
  }
  return statsIn(openingOf(content, { ...match, fieldId: FIELD_ID, kind }, players), piece);
}

/** Null for an item. */
export function startingRange(content: Content, match: Setup, view: Shown, piece: PieceView): Range | null {
  if (isItem(piece)) return null;
  const range = startingStats(content, match, view, piece)?.range;
  return range ?? (isSummon(piece) ? placeableIn(content, view, piece)?.summon.range : null) ?? null;
}

/** The medic or turret that the next battle will set up beside the board. */
export function postsOf(content: Content, match: Setup, view: Shown): Post[] {
  const { units } = fieldMeta(openingAlone(content, match, view), FIELD_ID);
  return units
    .map(({ defId, x, y }) => ({ defId, row: y, col: x }))
    .filter((unit) => sameTile(unit, MEDIC_TILE) || sameTile(unit, TURRET_TILE));
}

/** An enemy as this round sends it, or a leader or a champion as it will next come. */
export function enemyStats(content: Content, match: MatchView, enemyId: string): StatSheet {
  if (content.leaders.get(match.bossId)?.champion === enemyId) {
    const next = championRoundsOf(match.ruleset).find((round) => round >= match.round);
    if (next) return enemySheet(content, enemyId, { mods: championMods(roundOf(match.ruleset, next)) });
  }
  const leader = content.leaders.get(enemyId);
  const round = leader ? match.lastRound + (leader.hidden ? 1 : 0) : Math.max(1, match.round);
  const mods = roundOf(match.ruleset, Math.min(round, match.ruleset.rounds.length)).enemies;
  const living = match.players.filter(({ alive }) => alive).length;
  return enemySheet(content, enemyId, { mods, pool: leader && leaderPool(match.ruleset, enemyId, living) });
}

/** The way from each gate that the wave's walkers will use. */
export function walkersRoutes(content: Content, stage: StageDef, wave: readonly EnemyPreview[]): Tile[][] {
  const walkers = wave.filter(
    ({ enemyKey, start }) => !start && lookup(content.enemies, enemyKey).motion !== 'fly',
  );
  return [...new Set(walkers.map(({ gate }) => (gate === 'upper' ? UPPER_GATE : LOWER_GATE)))].map((gate) =>
    walkRoute(stage, FIELD_RECTS.normal, gate, GOAL),
  );
}
