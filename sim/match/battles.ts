// A round's fields, and the specs that are fought on them.
import type { PlayerResult } from '../battle/result-types.ts';
import { fieldsOf, STANDARD_DP, type BattleSpec, type LinkedSpec, type PlayerSpec } from '../battle/spec.ts';
import { lookup } from '../content.ts';
import { byDeployOrder, FIELD_RECTS, type FieldKind, type Side } from '../grid.ts';
import { countBonds } from './bonds.ts';
import { wornBy } from './holdings.ts';
import { battleLimit, leaderRoundOf, modeIdOf } from './modes.ts';
import { hashOf } from './random.ts';
import { living, playerOf, type Game, type MatchBattle, type MatchState, type PlayerState } from './state.ts';
import { waveOf } from './waves.ts';

export interface FieldPlan {
  fieldId: string;
  kind: FieldKind;
  /** The left half first. */
  playerIds: string[];
}

export const isLeaderRound = (match: MatchState): boolean => match.round === leaderRoundOf(match);

/** The battles that the match waits for. */
export function pendingSpecs(match: MatchState): BattleSpec[] {
  if (match.phase === 'RESULT') return [];
  return match.battles.filter(({ result }) => !result).map(({ spec }) => spec);
}

export function battleOn(match: MatchState, fieldId: string): MatchBattle | undefined {
  return match.battles.find(({ spec }) => fieldsOf(spec).some((field) => field.fieldId === fieldId));
}

export function battleResultOf(match: MatchState, { playerId }: PlayerState): PlayerResult | undefined {
  return match.battles.flatMap(({ result }) => result?.perPlayer[playerId] ?? [])[0];
}

/** Who fights where this round. Until the battles begin, a leave pairs the others again. */
export function fieldPlans(match: MatchState): FieldPlan[] {
  if (match.round === 0) return [];
  if (match.battles.length > 0) {
    return match.battles.flatMap(({ spec }) =>
      fieldsOf(spec).map(({ fieldId, players }) => ({
        fieldId,
        kind: spec.kind,
        playerIds: players.map(({ playerId }) => playerId),
      })),
    );
  }
  const ids = living(match).map(({ playerId }) => playerId);
  if (!isLeaderRound(match))
    return ids.map((id) => ({ fieldId: `n:${id}`, kind: 'normal', playerIds: [id] }));
  return [ids.slice(0, 2), ids.slice(2)]
    .filter((pair) => pair.length > 0)
    .map((playerIds, index) => ({ fieldId: `b${index + 1}`, kind: 'boss', playerIds }));
}

export function openBattles(game: Game): void {
  const plans = fieldPlans(game.match);
  const specs = isLeaderRound(game.match)
    ? plans.slice(0, 1).map((plan) => leaderSpec(game, plan, plans[1]))
    : plans.map((plan, index) => normalSpec(game, plan, index + 1));
  game.match.battles = specs.map((spec) => ({ spec, result: null }));
}

function normalSpec(game: Game, plan: FieldPlan, seq: number): BattleSpec {
  return {
    ...commonSpec(game, plan, seq),
    timeLimit: battleLimit(game.match.round),
    flags: { layerGainsEnabled: true, ...STANDARD_DP },
    bossId: null,
  };
}

/** Both pairs fight one battle, against one pool and with one LP meter. */
function leaderSpec(game: Game, plan: FieldPlan, otherPlan: FieldPlan | undefined): BattleSpec {
  const { match, content } = game;
  const players = living(match);
  const pool = lookup(content.leaders, match.setup.leaderId).pool[match.difficulty] * players.length;
  return {
    ...commonSpec(game, plan, 1),
    timeLimit: null,
    flags: { layerGainsEnabled: false, ...STANDARD_DP },
    bossId: match.setup.leaderId,
    boss: { poolHp: pool, poolMax: pool, teamLp: players.reduce((total, { lp }) => total + lp, 0) },
    ...(otherPlan && { linked: fieldSpec(game, otherPlan) }),
  };
}

function commonSpec(
  game: Game,
  plan: FieldPlan,
  seq: number,
): Omit<BattleSpec, 'timeLimit' | 'flags' | 'bossId'> {
  const { match } = game;
  return {
    v: 1,
    battleId: `${match.matchNo}.${match.round}.${seq}.${plan.fieldId}`,
    kind: plan.kind,
    modeId: modeIdOf(match),
    round: match.round,
    stageId: match.setup.stageId,
    rect: FIELD_RECTS[plan.kind],
    ...fieldSpec(game, plan),
    enemyOverrides: {},
    waveId: waveOf(game, plan.playerIds.length).waveId,
    rules: match.rules,
  };
}

function fieldSpec(game: Game, { fieldId, playerIds }: FieldPlan): LinkedSpec {
  const { match } = game;
  const { spawns, routes } = waveOf(game, playerIds.length);
  const players = playerIds.map((id, index) =>
    playerSpec(game, playerOf(match, id), index === 0 ? 'L' : 'R'),
  );
  // Keyed by seat, since player ids are random and a seed must give the same match to anyone.
  const seed = hashOf(`${match.seed}:battle:${match.round}:${players.map(({ seat }) => seat).join()}`);
  return { fieldId, seed, players, spawns, routes };
}

function playerSpec({ match, content }: Game, player: PlayerState, side: Side): PlayerSpec {
  return {
    playerId: player.playerId,
    seat: player.seat,
    side,
    colOffset: 0,
    bonds: countBonds(player, content, match.difficulty).map(({ bondId, count, active, tier, layers }) => ({
      bondId,
      count,
      active,
      tier,
      layers,
    })),
    bandId: player.strategyId,
    units: player.board.toSorted(byDeployOrder).map((piece) => ({
      uid: piece.uid,
      id: piece.id,
      golden: piece.golden,
      row: piece.row,
      col: piece.col,
      dir: piece.dir,
      skillIndex: 0,
      items: wornBy(piece).map(({ id, golden }) => ({ id, golden })),
    })),
  };
}
