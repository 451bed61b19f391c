import type { BattleProgress } from '../battle/result-types.ts';
import type { Content } from '../content.ts';
import { battleOn, fieldPlans, type FieldPlan } from './battles.ts';
import { DRAFT_TURN_SECONDS, pickerOf } from './draft.ts';
import { shownBonds } from './layers.ts';
import { leaderRoundOf, modeIdOf } from './modes.ts';
import { countedLeaks, lpCost, shareTeamLp } from './settlement.ts';
import { isAlive, living, seatOf, type MatchState, type PlayerState, type Seat } from './state.ts';
import type { DraftView, FieldView, PlayerStatus, PublicPlayer, PublicView } from './view-types.ts';

/** What only the host of a match knows. Times are server ms. */
export interface HostFacts {
  serverNow: number;
  /** When the current wait ends, or 0. An untimed match shows only a battle's. */
  deadline: number;
  paused: boolean;
  /** Ids of the humans who are connected. */
  connected: readonly string[];
  /** The latest report of each running field, by field id. */
  progress: Readonly<Record<string, Pick<BattleProgress, 'killed' | 'total' | 'resolved' | 'leaks'>>>;
  /** While a leader battle runs. */
  overtimeAt?: number;
  pool?: { hp: number; teamLp: number };
}

export function publicView(match: MatchState, content: Content, facts: HostFacts): PublicView {
  const { setup } = match;
  const plans = fieldPlans(match);
  const fields = plans.map((plan) => fieldView(match, plan, facts));
  const fighting = fields.some(({ live }) => live);
  const deadline = match.untimed && !fighting ? 0 : facts.deadline;
  const shares = fighting && facts.pool ? shareTeamLp(facts.pool.teamLp, living(match)) : null;
  return {
    phase: match.phase,
    round: match.round,
    lastRound: leaderRoundOf(match),
    deadline,
    serverNow: facts.serverNow,
    modeId: modeIdOf(match),
    difficulty: match.difficulty,
    combatMode: 'client',
    paused: facts.paused,
    setupRevision: setup.revision,
    stageId: setup.stageId,
    factions: [...setup.factions],
    disabledBonds: [...setup.disabledBonds],
    bannedChess: [...setup.bannedOperators],
    bossId: setup.leaderId,
    ...assaultView(match, facts),
    ...(match.phase === 'BAND_DRAFT' && { draft: draftView(match, deadline) }),
    players: match.players.map((player) => {
      const field = fields.find(({ players }) => players.includes(player.playerId));
      return playerView(seatOf({ match, content }, player), field, facts, shares?.get(player) ?? player.lp);
    }),
    fields,
  };
}

function assaultView(
  match: MatchState,
  facts: HostFacts,
): Pick<PublicView, 'teamLp' | 'bossHp' | 'overtimeAt'> {
  const [battle] = match.battles;
  if (!battle?.spec.boss) return {};
  const { result } = battle;
  const { poolHp, poolMax, teamLp } = battle.spec.boss;
  return {
    teamLp: result?.teamLpLeft ?? facts.pool?.teamLp ?? teamLp,
    bossHp: { hp: result?.bossHpLeft ?? facts.pool?.hp ?? poolHp, max: poolMax },
    ...(!result && facts.overtimeAt !== undefined && { overtimeAt: facts.overtimeAt }),
  };
}

function draftView(match: MatchState, deadline: number): DraftView {
  const picks: DraftView['picks'] = {};
  const skipsLeft: DraftView['skipsLeft'] = {};
  for (const { playerId, strategyId, skipped } of match.players) {
    if (strategyId) picks[playerId] = strategyId;
    skipsLeft[playerId] = match.mode === 'coop' && !skipped ? 1 : 0;
  }
  return {
    order: [...match.draftOrder],
    turn: pickerOf(match)?.playerId ?? null,
    picks,
    skipsLeft,
    turnDeadline: deadline,
    turnSeconds: match.untimed ? 0 : DRAFT_TURN_SECONDS,
    untimed: match.untimed,
  };
}

function fieldView(match: MatchState, { fieldId, kind, playerIds }: FieldPlan, facts: HostFacts): FieldView {
  const battle = battleOn(match, fieldId);
  const figures = battle && (battle.result ?? facts.progress[fieldId]);
  const live = battle?.result === null && match.phase !== 'RESULT';
  const view: FieldView = { fieldId, kind, players: playerIds, live };
  if (figures)
    view.progress = { killed: figures.killed, resolved: figures.resolved, total: figures.total, done: !live };
  return view;
}

function playerView(seat: Seat, field: FieldView | undefined, facts: HostFacts, lp: number): PublicPlayer {
  const { match, player } = seat;
  const { playerId } = player;
  const pendingLp = match.phase === 'COMBAT' && field ? lpCost(leaksSoFar(seat, field.fieldId, facts)) : 0;
  return {
    playerId,
    seat: player.seat,
    name: player.name,
    isBot: player.isBot,
    connected: player.isBot || facts.connected.includes(playerId),
    alive: isAlive(player),
    lp,
    bandId: player.strategyId,
    shopLevel: player.shop.level,
    boardCount: player.board.length,
    ready: player.ready,
    bonds: shownBonds(seat),
    fieldId: field?.fieldId ?? null,
    status: statusOf(match, player, field),
    ...(pendingLp > 0 && { pendingLp }),
  };
}

function leaksSoFar({ match, player }: Seat, fieldId: string, facts: HostFacts): number {
  const result = battleOn(match, fieldId)?.result?.perPlayer[player.playerId];
  return result ? countedLeaks(result) : (facts.progress[fieldId]?.leaks ?? 0);
}

function statusOf(match: MatchState, player: PlayerState, field: FieldView | undefined): PlayerStatus {
  if (player.left) return 'left';
  if (!isAlive(player)) return 'dead';
  switch (match.phase) {
    case 'INFO_CHECK':
      return player.ready ? 'ready' : 'deciding';
    case 'BAND_DRAFT':
    case 'BATTLE_CHECK':
      return player.strategyId ? 'ready' : 'deciding';
    case 'ROUND_START':
    case 'PREP':
      return player.ready ? 'ready' : 'acting';
    default:
      return field?.live ? 'combat' : 'done';
  }
}
