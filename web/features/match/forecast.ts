// What the next battle will be like, worked out by the code that will run it.
import {
  createBattle,
  fieldMeta,
  STANDARD_DP,
  unitStats,
  walkRoute,
  type PlayerSpec,
  type UnitStatsEntry,
} from '#sim/battle/index.ts';
import { lookup, type Content } from '#sim/content.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, sameTile, UPPER_GATE, type Range, type Tile } from '#sim/grid.ts';
import {
  isItem,
  isSummon,
  lineupSpec,
  piecesIn,
  type EnemyPreview,
  type MatchView,
  type PieceView,
  type PublicView,
} from '#sim/match/index.ts';
import { leaderPool, roundOf } from '#sim/ruleset/index.ts';
import { MEDIC_TILE, TURRET_TILE, type StageDef } from '#sim/stage.ts';
import type { Post } from '#web/board/types.ts';
import type { Shown } from '#web/lib/input/controls.ts';
import type { StatSheet } from './cards/parts/stat-lines.ts';
import { placeableIn } from './prep-rules.ts';

type Setup = Pick<PublicView, 'modeId' | 'round' | 'stageId'>;

type Lineup = Pick<PlayerSpec, 'units' | 'summons' | 'bonds' | 'playerEffects'>;

const FIELD_ID = 'forecast';

const lineupOf = (content: Content, view: Shown): Lineup => ({
  ...lineupSpec(content, view),
  bonds: view.bonds,
  playerEffects: view.playerEffects,
});

function openingOf(
  content: Content,
  match: Setup,
  view: Shown,
  lineup: Lineup,
): ReturnType<typeof createBattle> {
  const { playerId, seat, bandId, terrain } = view;
  const held = piecesIn([...view.hand, ...view.temp]).length;
  return createBattle(
    {
      ...{ v: 1, battleId: FIELD_ID, fieldId: FIELD_ID, kind: 'normal', seed: 1, rect: FIELD_RECTS.normal },
      ...{ modeId: match.modeId, round: match.round, stageId: match.stageId, timeLimit: null, bossId: null },
      ...{ spawns: [], routes: [], enemyOverrides: {}, waveId: '', rules: '' },
      flags: { layerGainsEnabled: true, ...STANDARD_DP },
      players: [{ playerId, seat, bandId, terrain, held, side: 'L', colOffset: 0, ...lineup }],
    },
    content,
  );
}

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
  const deployed = view.board.some(({ uid }) => uid === piece.uid);
  if (!deployed && isSummon(piece)) return null;
  const lineup = deployed
    ? lineupOf(content, view)
    : { ...lineupSpec(content, { board: [{ ...piece, ...GOAL, dir: 'RIGHT' }] }), bonds: [] };
  const stats = unitStats(openingOf(content, match, view, lineup), FIELD_ID);
  return stats.find(({ uid }) => uid === piece.uid) ?? null;
}

/** Null for an item. */
export function startingRange(content: Content, match: Setup, view: Shown, piece: PieceView): Range | null {
  if (isItem(piece)) return null;
  const range = startingStats(content, match, view, piece)?.range;
  return range ?? (isSummon(piece) ? placeableIn(content, view, piece)?.summon.range : null) ?? null;
}

/** The medic or turret that the next battle will set up beside the board. */
export function postsOf(content: Content, match: Setup, view: Shown): Post[] {
  const { units } = fieldMeta(openingOf(content, match, view, lineupOf(content, view)), FIELD_ID);
  return units
    .map(({ defId, x, y }) => ({ defId, row: y, col: x }))
    .filter((unit) => sameTile(unit, MEDIC_TILE) || sameTile(unit, TURRET_TILE));
}

/** An enemy as this round sends it. A leader's HP is the team's pool, and is not scaled. */
export function enemyStats(content: Content, match: MatchView, enemyId: string): StatSheet {
  const { stats, attackTime, hitCount } = lookup(content.enemies, enemyId);
  const leader = content.leaders.get(enemyId);
  const round = leader ? match.lastRound + (leader.hidden ? 1 : 0) : Math.max(1, match.round);
  const scale = roundOf(match.ruleset, Math.min(round, match.ruleset.rounds.length)).enemies;
  const living = match.players.filter(({ alive }) => alive).length;
  const base = {
    maxHp: leader ? leaderPool(match.ruleset, enemyId, living) : stats.hp * (hitCount ? 1 : scale.hp),
    atk: stats.atk * scale.atk,
    def: stats.def * scale.def,
    res: stats.res * scale.res,
    interval: attackTime,
    blockCnt: 0,
    moveSpeed: stats.speed * scale.speed,
  };
  return { ...base, base };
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
