// A practice match goes on from a prep of another, with whoever is there to take its seats.
import { isUntimed, type Branch, type MatchState } from '../state.ts';

/** False, and nothing changes, unless prep is open and the branch fills each seat with another player. */
export function branchMatch(match: MatchState, branch: Branch): boolean {
  const { matchNo, seats } = branch;
  const newIds = new Map(match.players.map(({ playerId }, index) => [playerId, seats[index]?.playerId]));
  const fillsSeats = seats.map(({ seat }) => seat).join() === match.players.map(({ seat }) => seat).join();
  if (match.phase !== 'PREP' || !fillsSeats || new Set(newIds.values()).size < seats.length) return false;

  match.draftOrder = match.draftOrder.map((playerId) => newIds.get(playerId) ?? playerId);
  match.players = match.players.map(
    ({ level: _, earlier: _earlier, inheritedStats: _stats, ...player }, index) => ({
      ...player,
      ...seats[index],
      autoplay: false,
      left: player.left && seats[index]?.isBot === true,
    }),
  );
  match.matchNo = matchNo;
  match.untimed = isUntimed(match.ruleset, seats);
  match.practice = true;
  match.log.push(branch);
  return true;
}
