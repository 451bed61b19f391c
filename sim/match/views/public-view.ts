import type { BattleProgress } from '../../battle/output/result-types.ts';
import { sum } from '../../battle/output/result.ts';
import type { Content } from '../../content.ts';
import { houseLabel, leaderRoundOf, lpCost, modeIdOf, uniteCost } from '../../ruleset/index.ts';
import { battleOn, battleResultOf, countedLeaks, fieldPlans, type FieldPlan } from '../rounds/battles.ts';
import { contingencyView } from './choice-views.ts';
import { marketView, takesLeftOf } from './market-views.ts';
import { pickerOf } from '../drafts/strategy-draft.ts';
import { fielded } from '../board/holdings.ts';
import { shownBonds } from '../board/layers.ts';
import { shareTeamLp } from '../rounds/settlement.ts';
import {
  identityOf,
  isAlive,
  living,
  playerContext,
  type MatchBattle,
  type MatchState,
  type PlayerState,
  type PlayerContext,
} from '../state.ts';
import { uniteOf, uniteView } from '../rounds/unite.ts';
import type { DraftView, FieldView, PlayerStatus, PublicPlayer, PublicView } from './view-types.ts';

/** What only the host of a match knows. Times are server ms. */
export interface RoomFacts {
  serverNow: number;
  /** When the current wait ends, or 0. An untimed match shows only a battle's. */
  deadline: number;
  paused: boolean;
  combatMode?: PublicView['combatMode'];
  /** Ids of the humans who are connected. */
  connected: readonly string[];
  /** The latest report of each running field, by field id. */
  progress: Readonly<
    Record<string, Pick<BattleProgress, 'killed' | 'total' | 'resolved' | 'leaks' | 'left'>>
  >;
  /** While a leader battle runs. */
  overtimeAt?: number;
  pool?: { hp: number; teamLp: number };
}

export function publicView(match: MatchState, content: Content, facts: RoomFacts): PublicView {
  const { setup } = match;
  const plans = fieldPlans(match);
  const fields = plans.map((plan) => fieldView(match, plan, facts));
  const fighting = fields.some(({ live }) => live);
  const deadline = (match.untimed && !fighting) || match.vote ? 0 : facts.deadline;
  const { vote, contingency, uniteResult } = match;
  const unite = match.phase === 'UNITE' ? uniteOf(match) : undefined;
  const shares = fighting && facts.pool ? shareTeamLp(facts.pool.teamLp, living(match)) : null;
  return {
    phase: match.phase,
    round: match.round,
    lastRound: leaderRoundOf(match.ruleset),
    deadline,
    serverNow: facts.serverNow,
    modeId: modeIdOf(match),
    difficulty: match.difficulty,
    combatMode: facts.combatMode ?? 'client',
    ...(match.practice && { practice: true }),
    ...houseLabel(match.ruleset.house),
    paused: facts.paused,
    setupRevision: setup.revision,
    rerollVote: vote && { ...vote, voters: [...vote.voters], agreed: [...vote.agreed] },
    stageId: setup.stageId,
    factions: [...setup.factions],
    disabledBonds: [...setup.disabledBonds],
    bannedChess: [...setup.bannedOperators],
    bossId: setup.leaderId,
    ...(setup.hiddenLeaderId !== null && { hiddenBossId: setup.hiddenLeaderId }),
    ...assaultView(match, facts),
    ...(match.phase === 'BAND_DRAFT' && { draft: draftView(match, deadline) }),
    ...(contingency && { sp: contingencyView({ match, content }, contingency, deadline) }),
    ...(unite && { unite: uniteView(unite.spec) }),
    ...(uniteResult && match.phase === 'SETTLE' && { uniteResult }),
    market: marketView(match),
    players: match.players.map((player) => {
      const field = fields.findLast(({ players }) => players.includes(player.playerId));
      return playerView(
        playerContext({ match, content }, player),
        field,
        facts,
        shares?.get(player) ?? player.lp,
      );
    }),
    fields,
  };
}

function assaultView(
  match: MatchState,
  facts: RoomFacts,
): Pick<PublicView, 'teamLp' | 'bossHp' | 'overtimeAt'> {
  const [battle] = match.battles;
  if (!battle?.spec.boss) return match.teamLp === null ? {} : { teamLp: match.teamLp };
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
    skipsLeft[playerId] = match.ruleset.limits.canSkipDraftTurn && !skipped ? 1 : 0;
  }
  return {
    order: [...match.draftOrder],
    turn: pickerOf(match)?.playerId ?? null,
    picks,
    skipsLeft,
    ...(match.ruleset.ownOffers && {
      offers: Object.fromEntries(
        living(match).map(({ playerId, strategyOffers = [] }) => [playerId, [...strategyOffers]]),
      ),
    }),
    turnDeadline: deadline,
    turnSeconds: match.untimed ? 0 : match.ruleset.timers.strategyTurn,
    untimed: match.untimed,
  };
}

function fieldView(match: MatchState, { fieldId, kind, playerIds }: FieldPlan, facts: RoomFacts): FieldView {
  const battle = battleOn(match, fieldId);
  const figures = battle && (finalFigures(battle, playerIds) ?? facts.progress[fieldId]);
  const live = battle?.result === null && match.phase !== 'RESULT';
  const view: FieldView = { fieldId, kind, players: playerIds, live };
  if (figures)
    view.progress = { killed: figures.killed, resolved: figures.resolved, total: figures.total, done: !live };
  return view;
}

/** One result covers both fields of a leader round. */
function finalFigures(
  { spec, result }: MatchBattle,
  playerIds: readonly string[],
): Record<'killed' | 'total' | 'resolved', number> | null {
  if (!result || !spec.linked) return result;
  const own = playerIds.flatMap((id) => result.perPlayer[id] ?? []);
  const total = sum(own, (player) => player.total);
  const killed = sum(own, (player) => player.killed);
  return { killed, total, resolved: sum(own, (player) => player.resolved) };
}

function playerView(
  ctx: PlayerContext,
  field: FieldView | undefined,
  facts: RoomFacts,
  lp: number,
): PublicPlayer {
  const { match, player } = ctx;
  const { playerId } = player;
  const inUnite = uniteLeaksOf(ctx, facts);
  const pendingLp = inUnite
    ? uniteCost(match.ruleset, { lp, sent: inUnite.uniteSent, through: inUnite.uniteLeft }).loss
    : lpCost(match.ruleset, match.phase === 'COMBAT' && field ? leaksSoFar(ctx, field.fieldId, facts) : 0);
  return {
    ...identityOf(player),
    connected: player.isBot || facts.connected.includes(playerId),
    autoplay: player.autoplay,
    alive: isAlive(player),
    lp,
    bandId: player.strategyId,
    shopLevel: player.shop.level,
    boardCount: fielded(player).length,
    ready: player.ready,
    bonds: shownBonds(ctx),
    declared: { bonds: [...player.declared.bonds], wishes: [...player.declared.wishes] },
    ...(match.ruleset.market && { takesLeft: takesLeftOf(match, player) }),
    fieldId: field?.fieldId ?? null,
    status: statusOf(match, player, field),
    ...(pendingLp > 0 && { pendingLp }),
    ...inUnite,
  };
}

function leaksSoFar({ match, player }: PlayerContext, fieldId: string, facts: RoomFacts): number {
  const result = battleOn(match, fieldId)?.result?.perPlayer[player.playerId];
  return result ? countedLeaks(result) : (facts.progress[fieldId]?.leaks ?? 0);
}

/** Null for anyone but a living leaker. */
function uniteLeaksOf(
  { match, player }: PlayerContext,
  facts: RoomFacts,
): Record<'uniteSent' | 'uniteLeft', number> | null {
  const unite = match.phase === 'UNITE' && isAlive(player) ? uniteOf(match) : undefined;
  const own = battleResultOf(match, player);
  if (!unite || !own || countedLeaks(own) === 0) return null;
  const uniteSent = countedLeaks(own);
  return { uniteSent, uniteLeft: facts.progress[unite.spec.fieldId]?.left?.[player.playerId] ?? uniteSent };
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
    case 'SP_DRAFT':
      return match.contingency?.picks[player.playerId] === undefined ? 'deciding' : 'ready';
    case 'UNITE':
      return field?.live ? 'helping' : 'done';
    case 'ROUND_START':
    case 'PREP':
      return player.ready ? 'ready' : 'acting';
    default:
      return field?.live ? 'combat' : 'done';
  }
}
