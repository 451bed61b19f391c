// The order of the phases, and what ends each.
import type { BattleResult } from '../battle/result-types.ts';
import type { Content } from '../content.ts';
import { isLeaderRound, openBattles, pendingSpecs } from './battles.ts';
import { DRAFT_TURN_SECONDS, orderDraft, pickerOf, timeOutPick } from './draft.ts';
import { prepSeconds } from './modes.ts';
import { closePrep, forceReady, openPrep, startRound } from './rounds.ts';
import { leaderIsDefeated, settleAssault, settleRound } from './settlement.ts';
import { newMatch } from './setup.ts';
import {
  living,
  livingSeats,
  type Game,
  type LogEntry,
  type MatchOptions,
  type MatchState,
} from './state.ts';
import type { Phase, ResultReason } from './view-types.ts';

/** `step` differs for each new wait, so the host knows when to set a new deadline. Seconds are real. */
export type Wait = { step: number } & (
  | { kind: 'people'; seconds: number | null }
  | { kind: 'pause'; seconds: number }
  | { kind: 'battles'; seconds: null }
);

const BRIEFING_SECONDS = 25;
const PAUSE_SECONDS = { BATTLE_CHECK: 3, ROUND_START: 2, COMBAT: 1.5, SETTLE: 3, FINAL_ASSAULT: 3 };

export function createMatch(options: MatchOptions, content: Content): MatchState {
  const match = newMatch(options, content);
  moveOn({ match, content });
  return match;
}

/** Null once the match has ended. People's time is null in an untimed match. */
export function waitOf(match: MatchState): Wait | null {
  const { step, phase } = match;
  const people = (seconds: number): Wait => ({
    step,
    kind: 'people',
    seconds: match.untimed ? null : seconds,
  });
  if (pendingSpecs(match).length > 0) return { step, kind: 'battles', seconds: null };
  switch (phase) {
    case 'INFO_CHECK':
      return people(BRIEFING_SECONDS);
    case 'BAND_DRAFT':
      return people(DRAFT_TURN_SECONDS);
    case 'PREP':
      return people(prepSeconds(match.round));
    case 'BATTLE_CHECK':
    case 'ROUND_START':
    case 'COMBAT':
    case 'SETTLE':
    case 'FINAL_ASSAULT':
      return { step, kind: 'pause', seconds: PAUSE_SECONDS[phase] };
    default:
      return null;
  }
}

/** The seconds of the current wait have passed. */
export function advance(match: MatchState, content: Content): void {
  if (!waitOf(match)?.seconds) throw new Error(`No deadline is due in ${match.phase}`);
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
      enter(match, 'PREP');
      return livingSeats(game).forEach(openPrep);
    case 'PREP':
      livingSeats(game).forEach(forceReady);
      return beginBattles(game);
    case 'COMBAT':
      enter(match, 'SETTLE');
      return settleRound(game);
    case 'SETTLE':
      return living(match).length > 0 ? beginRound(game) : end(match, 'eliminated');
    case 'FINAL_ASSAULT':
      return end(match, leaderIsDefeated(match) ? 'victory' : 'defeat');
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
  if (match.phase === 'FINAL_ASSAULT') settleAssault({ match, content }, result);
  if (pendingSpecs(match).length === 0) match.step++;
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
  else if (match.phase === 'BAND_DRAFT' && !pickerOf(match)) enter(match, 'BATTLE_CHECK');
  else if (match.phase === 'PREP' && players.every(({ ready }) => ready)) beginBattles(game);
}

export function end(match: MatchState, reason: ResultReason): void {
  enter(match, 'RESULT');
  match.reason = reason;
}

function enter(match: MatchState, phase: Phase): void {
  match.phase = phase;
  match.step++;
}

function beginDraft({ match }: Game): void {
  enter(match, 'BAND_DRAFT');
  for (const player of match.players) player.ready = false;
  orderDraft(match);
}

function beginRound(game: Game): void {
  enter(game.match, 'ROUND_START');
  startRound(game);
}

function beginBattles(game: Game): void {
  enter(game.match, isLeaderRound(game.match) ? 'FINAL_ASSAULT' : 'COMBAT');
  livingSeats(game).forEach(closePrep);
  openBattles(game);
}
