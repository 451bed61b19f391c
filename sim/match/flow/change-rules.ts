import { pendingSpecs } from '../rounds/battles.ts';
import type { MatchState } from '../state.ts';

/**
 * The match goes on under the rules of a new build, which also fight each battle that has no result yet.
 * False, and nothing changes, if it has those rules already.
 */
export function changeRules(match: MatchState, rules: string): boolean {
  if (match.rules === rules) return false;
  match.rules = rules;
  for (const spec of pendingSpecs(match)) spec.rules = rules;
  match.log.push({ t: 'rules', rules });
  return true;
}
