// How lasting effects and bounties run out.
import type { PlayerState } from '../state.ts';

export function expireByRound(player: PlayerState, round: number): void {
  player.lasting = player.lasting.filter(({ expiry }) => expiry.kind !== 'round' || expiry.round > round);
}

/** For the player's own battle. Helping in a unite is none. */
export function countBattle(player: PlayerState, perfect: boolean): void {
  const counted = perfect ? 'perfectBattles' : 'leakyBattles';
  for (const { expiry } of player.lasting) {
    if (expiry.kind === 'battles' || expiry.kind === counted) expiry.left--;
  }
  player.lasting = player.lasting.filter(({ expiry }) => !('left' in expiry) || expiry.left > 0);
}
