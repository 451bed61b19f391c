// Plays a match with no room: a bot in every seat, and every deadline met at once.
import { runBattle } from '../battle/index.ts';
import type { BattleResult } from '../battle/output/result-types.ts';
import type { Content } from '../content.ts';
import { advance, pendingSpecs, submitResult, type MatchState } from '../match/index.ts';
import { advanceRehearsal, finishPrep, startRehearsal } from './rehearsal.ts';
import type { BotStyle } from './style.ts';
import { playSeat, shopFor } from './turns.ts';

/** Plays to the end, or until `stops`. Returns the results of its battles, in order. */
export function playMatch(
  match: MatchState,
  content: Content,
  style: BotStyle = {},
  stops = (): boolean => false,
): BattleResult[] {
  const results: BattleResult[] = [];
  while (match.phase !== 'RESULT' && !stops()) {
    const { step } = match;
    // All shop before any is ready, so that an offer can be taken by an earlier seat too.
    if (match.phase === 'PREP' && match.ruleset.market)
      for (const { playerId } of match.players) shopFor(match, content, playerId, style);
    for (const { playerId } of match.players) playTurn(match, content, playerId, style);
    for (const spec of pendingSpecs(match)) {
      const result = runBattle(spec, content);
      submitResult(match, content, spec.battleId, result);
      results.push(result);
    }
    if (match.step === step) advance(match, content);
  }
  return results;
}

function playTurn(match: MatchState, content: Content, playerId: string, style: BotStyle): void {
  if (match.phase !== 'PREP') return void playSeat(match, content, playerId, style);
  shopFor(match, content, playerId, style);
  const rehearsal = startRehearsal(match, content, playerId, style);
  advanceRehearsal(rehearsal, Infinity);
  finishPrep(match, content, playerId, rehearsal, style);
}
