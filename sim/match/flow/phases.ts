// The order of the phases, and what ends each.
import type { BattleResult } from '../../battle/output/result-types.ts';
import type { Content } from '../../content.ts';
import { roundOf } from '../../ruleset/index.ts';
import { openBattles, pendingSpecs } from '../rounds/battles.ts';
import { awaitsCard, cardTurnSeconds, openContingency, timeOutCard } from '../drafts/contingency.ts';
import { dealStrategies, drawOrder, pickersOf, timeOutPick } from '../drafts/strategy-draft.ts';
import { closePrep, forceReady, openPrep, startRound } from '../rounds/prep.ts';
import { hiddenCoreOpens, settleAssault, settleRound } from '../rounds/settlement.ts';
import { newMatch } from './setup.ts';
import {
  living,
  livingContexts,
  type Game,
  type LogEntry,
  type MatchOptions,
  type MatchState,
} from '../state.ts';
import { openUnite } from '../rounds/unite.ts';
import { fieldKindOf } from '../rounds/waves.ts';
import type { Phase, ResultReason } from '../views/view-types.ts';

/** `step` differs for each new wait, so the host knows when to set a new deadline. Seconds are real. */
export type Wait = { step: number } &
  /** While it is `held`, its timer stands still. */
  (
    | { kind: 'people'; seconds: number | null; held?: true }
    | { kind: 'pause'; seconds: number }
    | { kind: 'battles'; seconds: null }
  );

const BATTLE_PHASES = { normal: 'COMBAT', boss: 'FINAL_ASSAULT', hidden: 'HIDDEN_CORE' } as const;

export function createMatch(options: MatchOptions, content: Content): MatchState {
  const match = newMatch(options, content);
  moveOn({ match, content });
  return match;
}

/** Null once the match has ended. People's time is null in an untimed match. */
export function waitOf(match: MatchState): Wait | null {
  const { step, phase, ruleset } = match;
  const people = (seconds: number): Wait => ({
    step,
    kind: 'people',
    seconds: match.untimed ? null : seconds,
    ...(match.vote && { held: true }),
  });
  if (pendingSpecs(match).length > 0) return { step, kind: 'battles', seconds: null };
  switch (phase) {
    case 'INFO_CHECK':
      return people(ruleset.timers.briefing);
    case 'BAND_DRAFT':
      return people(ruleset.timers.strategyTurn);
    case 'SP_DRAFT':
      return people(cardTurnSeconds(match));
    case 'PREP':
      return people(roundOf(ruleset, match.round).prepSeconds);
    case 'BATTLE_CHECK':
    case 'ROUND_START':
    case 'COMBAT':
    case 'SETTLE':
    case 'FINAL_ASSAULT':
    case 'HIDDEN_CORE':
      return { step, kind: 'pause', seconds: ruleset.intermissions[phase] };
    default:
      return null;
  }
}

/** The seconds of the current wait have passed. */
export function advance(match: MatchState, content: Content): void {
  if (!waitOf(match)?.seconds || match.vote) throw new Error(`No deadline is due in ${match.phase}`);
  const game = { match, content };
  match.log.push({ t: 'deadline' });
  switch (match.phase) {
    case 'INFO_CHECK':
      return beginDraft(game);
    case 'BAND_DRAFT':
      timeOutPick(game);
      return moveOn(game);
    case 'BATTLE_CHECK':
      return beginRound(game);
    case 'ROUND_START':
      openContingency(game);
      return awaitsCard(game) ? enter(match, 'SP_DRAFT') : beginPrep(game);
    case 'SP_DRAFT':
      timeOutCard(game);
      return moveOn(game);
    case 'PREP':
      livingContexts(game).forEach(forceReady);
      return beginBattles(game);
    case 'COMBAT':
      return openUnite(game) ? enter(match, 'UNITE') : beginSettlement(game);
    case 'SETTLE':
      return living(match).length > 0 ? beginRound(game) : end(match, 'eliminated');
    case 'FINAL_ASSAULT':
      if (hiddenCoreOpens(match)) return beginRound(game);
      return end(match, match.leadersFought[0]?.defeated ? 'victory' : 'defeat');
    case 'HIDDEN_CORE':
      return end(match, 'victory');
  }
}

/** Takes a result that the host trusts. False, and nothing changes, unless that battle is waited for. */
export function submitResult(
  match: MatchState,
  content: Content,
  battleId: string,
  result: BattleResult,
): boolean {
  if (!pendingSpecs(match).some((spec) => spec.battleId === battleId)) return false;
  match.log.push({ t: 'result', battleId });
  for (const battle of match.battles) {
    if (battle.spec.battleId === battleId) battle.result = result;
  }
  if (fieldKindOf(match) !== 'normal') settleAssault({ match, content }, result);
  if (match.phase === 'UNITE') beginSettlement({ match, content });
  else if (pendingSpecs(match).length === 0) match.step++;
  return true;
}

export function endWithError(match: MatchState): void {
  if (match.phase === 'RESULT') return;
  match.log.push({ t: 'error' });
  end(match, 'error');
}

/** Removes and returns what has been logged since the last call. */
export function takeLog(match: MatchState): LogEntry[] {
  return match.log.splice(0);
}

/** Ends a wait for people if nobody is left to wait for. */
export function moveOn(game: Game): void {
  const { match } = game;
  const players = living(match);
  if (match.phase === 'INFO_CHECK' && players.every(({ ready }) => ready)) beginDraft(game);
  else if (match.phase === 'BAND_DRAFT' && pickersOf(match).length === 0) enter(match, 'BATTLE_CHECK');
  else if (match.phase === 'SP_DRAFT' && !awaitsCard(game)) beginPrep(game);
  else if (match.phase === 'PREP' && players.every(({ ready }) => ready)) beginBattles(game);
}

export function end(match: MatchState, reason: ResultReason): void {
  enter(match, 'RESULT');
  match.reason = reason;
  match.vote = null;
  match.contingency = null;
}

function enter(match: MatchState, phase: Phase): void {
  match.phase = phase;
  match.step++;
}

function beginDraft(game: Game): void {
  const { match } = game;
  enter(match, 'BAND_DRAFT');
  for (const player of match.players) player.ready = false;
  match.draftOrder = drawOrder(match);
  dealStrategies(game);
}

function beginRound(game: Game): void {
  enter(game.match, 'ROUND_START');
  startRound(game);
}

function beginPrep(game: Game): void {
  enter(game.match, 'PREP');
  game.match.contingency = null;
  livingContexts(game).forEach(openPrep);
}

function beginSettlement(game: Game): void {
  enter(game.match, 'SETTLE');
  settleRound(game);
}

function beginBattles(game: Game): void {
  enter(game.match, BATTLE_PHASES[fieldKindOf(game.match)]);
  livingContexts(game).forEach(closePrep);
  openBattles(game);
}
