// What the next battle will be like, worked out by the code that will run it.
import type { UnitStatsEntry } from '#sim/battle/frames.ts';
import { createBattle, unitStats, walkRoute } from '#sim/battle/index.ts';
import { STANDARD_DP } from '#sim/battle/spec.ts';
import { lookup, type Content } from '#sim/content.ts';
import { FIELD_RECTS, GOAL, LOWER_GATE, UPPER_GATE, type Tile } from '#sim/grid.ts';
import { isSummon, piecesIn } from '#sim/match/holdings.ts';
import { lineupSpec } from '#sim/match/kits.ts';
import { enemyMultipliers, modeIdOf } from '#sim/match/modes.ts';
import type { EnemyPreview, PieceView, PublicView } from '#sim/match/view-types.ts';
import type { StageDef } from '#sim/stage.ts';
import type { Shown } from '#web/input/controls.ts';
import type { StatSheet } from './cards/stat-lines.ts';

type Setup = Pick<PublicView, 'modeId' | 'round' | 'stageId'>;

/** The stats with which an operator would start the next battle. One that is not deployed is judged alone. */
export function startingStats(
  content: Content,
  match: Setup,
  view: Shown,
  piece: PieceView,
): UnitStatsEntry | null {
  const deployed = view.board.some(({ uid }) => uid === piece.uid);
  if (!deployed && isSummon(piece)) return null;
  const lineup = deployed
    ? { ...lineupSpec(content, view), bonds: view.bonds, playerEffects: view.playerEffects }
    : { ...lineupSpec(content, { board: [{ ...piece, ...GOAL, dir: 'RIGHT' }] }), bonds: [] };
  const { playerId, seat, bandId, terrain } = view;
  const held = piecesIn([...view.hand, ...view.temp]).length;
  const fieldId = 'forecast';
  const battle = createBattle(
    {
      ...{ v: 1, battleId: fieldId, fieldId, kind: 'normal', seed: 1, rect: FIELD_RECTS.normal, rules: '' },
      ...{ modeId: match.modeId, round: match.round, stageId: match.stageId, timeLimit: null, bossId: null },
      ...{ spawns: [], routes: [], enemyOverrides: {}, waveId: '' },
      flags: { layerGainsEnabled: true, ...STANDARD_DP },
      players: [{ playerId, seat, bandId, terrain, held, side: 'L', colOffset: 0, ...lineup }],
    },
    content,
  );
  return unitStats(battle, fieldId).find(({ uid }) => uid === piece.uid) ?? null;
}

/** An enemy as this round sends it. A leader's HP is the team's pool, and is not scaled. */
export function enemyStats(content: Content, match: PublicView, enemyId: string): StatSheet {
  const { stats, attackTime, hitCount } = lookup(content.enemies, enemyId);
  const leader = content.leaders.get(enemyId);
  const { difficulty } = match;
  const mode = match.modeId === modeIdOf({ mode: 'solo', difficulty }) ? 'solo' : 'coop';
  const round = leader ? match.lastRound + (leader.hidden ? 1 : 0) : Math.max(1, match.round);
  const scale = enemyMultipliers({ mode, difficulty }, round);
  const living = match.players.filter(({ alive }) => alive).length;
  const base = {
    maxHp: leader ? leader.pool[difficulty] * living : stats.hp * (hitCount ? 1 : scale.hp),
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
