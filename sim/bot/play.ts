// Plays a match with no room: a bot in every seat, and every deadline met at once.
import { runBattle } from '../battle/index.ts';
import type { BattleResult } from '../battle/result-types.ts';
import type { Content } from '../content.ts';
import {
  advance,
  applyIntent,
  pendingSpecs,
  privateView,
  publicView,
  submitResult,
  type HostFacts,
  type MatchState,
} from '../match/index.ts';
import { nextIntent } from './index.ts';

/** For a view that nobody watches the clock of. */
export const NO_HOST: HostFacts = { serverNow: 0, deadline: 0, paused: false, connected: [], progress: {} };

/** Far above what a prep takes; it turns a fault in the bot into an error instead of a hang. */
const MAX_INTENTS = 1000;

/** Lets the bot act for one seat until it has nothing left to do. Returns how many intents it sent. */
export function playSeat(match: MatchState, content: Content, playerId: string): number {
  for (let sent = 0; sent < MAX_INTENTS; sent++) {
    const intent = nextIntent(
      publicView(match, content, NO_HOST),
      privateView(match, content, playerId),
      content,
    );
    if (!intent) return sent;
    const outcome = applyIntent(match, content, playerId, intent);
    if (outcome !== 'OK') throw new Error(`The bot's ${JSON.stringify(intent)} was refused with ${outcome}`);
  }
  throw new Error(`The bot was not ready after ${MAX_INTENTS} intents`);
}

/** Returns the results of its battles, in order. */
export function playMatch(match: MatchState, content: Content): BattleResult[] {
  const results: BattleResult[] = [];
  while (match.phase !== 'RESULT') {
    const { step } = match;
    for (const { playerId } of match.players) playSeat(match, content, playerId);
    for (const spec of pendingSpecs(match)) {
      const result = runBattle(spec, content);
      submitResult(match, content, spec.battleId, result);
      results.push(result);
    }
    if (match.step === step) advance(match, content);
  }
  return results;
}
