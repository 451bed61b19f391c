// A move is the commonest request, and most show in few views. Those that it cannot reach are not rebuilt.
import { playerOf, type MatchState } from '#sim/match/state.ts';
import { leaderRoundOf } from '#sim/ruleset/index.ts';
import { EVERY_VIEW, type AffectedViews } from '../runtime/event-context.ts';

interface Trace {
  /** An effect that a move sets off changes this, if only in the count of what it has paid. */
  besidesLayout: string;
  /** Which pieces each area holds, in any order. Bonds and prices depend on no more of the layout. */
  members: string;
}

export function traceOf(match: MatchState, playerId: string): Trace {
  const { board, hand, temp, ...rest } = playerOf(match, playerId);
  const members = [board, hand, temp].map((area) => area.map((piece) => piece?.uid).sort());
  return { besidesLayout: JSON.stringify(rest), members: members.join(';') };
}

export function viewsAffectedByMove(match: MatchState, playerId: string, before: Trace): AffectedViews {
  const after = traceOf(match, playerId);
  // Against a leader, the partner's private view shows this board too.
  if (after.besidesLayout !== before.besidesLayout || match.round >= leaderRoundOf(match.ruleset))
    return EVERY_VIEW;
  return { onlyFor: playerId, onlyLayout: after.members === before.members };
}
