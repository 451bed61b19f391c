import type { BattleResult, PlayerResult } from '../battle/result-types.ts';
import { battleResultOf } from './battles.ts';
import { currentBonds, gainLayers } from './layers.ts';
import { ticker } from './notices.ts';
import { living, livingSeats, type Game, type MatchState, type PlayerState, type Seat } from './state.ts';

const MAX_LP_LOSS = 10;

export const countedLeaks = ({ leaked }: PlayerResult): number =>
  leaked.filter(({ counted }) => counted).length;

export const lpCost = (leaks: number): number => Math.min(MAX_LP_LOSS, leaks);

export function settleRound(game: Game): void {
  const seats = livingSeats(game);
  for (const seat of seats) {
    const { match, content, player } = seat;
    const result = battleResultOf(match, player);
    if (!result) continue;
    tally(player, result);
    setLp(player, Math.max(0, player.lp - lpCost(countedLeaks(result))));
    player.pendingFunds += result.coins;
    // In list order, whatever the order of the report's keys.
    for (const bondId of content.bonds.keys()) gainLayers(seat, bondId, result.layerGains[bondId] ?? 0);
  }
  for (const seat of seats) {
    if (seat.player.lp === 0) eliminate(seat, game.match.round - 1);
  }
}

export function settleAssault(game: Game, { teamLpLeft, perPlayer }: BattleResult): void {
  for (const [player, share] of shareTeamLp(teamLpLeft ?? 0, living(game.match))) setLp(player, share);
  for (const seat of livingSeats(game)) {
    const result = perPlayer[seat.player.playerId];
    if (!result) continue;
    tally(seat.player, result);
    if (result.bossDamage > 0) ticker(seat, 'leaderDamage', { damage: result.bossDamage });
  }
}

export function leaderIsDefeated({ battles }: MatchState): boolean {
  return battles.some(
    ({ spec, result }) => spec.boss && result && (result.bossHpLeft ?? spec.boss.poolHp) < 1,
  );
}

/** In proportion to the LP that each brought, by largest remainder; a tie goes to the lower seat. */
export function shareTeamLp(teamLp: number, players: readonly PlayerState[]): Map<PlayerState, number> {
  const brought = players.reduce((total, { lp }) => total + lp, 0);
  const shares = players
    .map((player) => ({
      player,
      whole: Math.floor((teamLp * player.lp) / brought),
      remainder: (teamLp * player.lp) % brought,
    }))
    .sort((a, b) => b.remainder - a.remainder || a.player.seat - b.player.seat);
  const spare = teamLp - shares.reduce((total, { whole }) => total + whole, 0);
  return new Map(shares.map(({ player, whole }, rank) => [player, rank < spare ? whole + 1 : whole]));
}

export function eliminate(seat: Seat, roundsPassed: number): void {
  const { player } = seat;
  player.out = { roundsPassed, lineup: player.board, bonds: currentBonds(seat) };
  player.board = [];
  player.hand.fill(null);
  player.temp.fill(null);
  player.shop.slots.fill(null);
  player.offers = [];
  player.lp = 0;
  player.funds = 0;
  player.pendingFunds = 0;
  player.ready = false;
  ticker(seat, 'eliminated');
}

function setLp(player: PlayerState, lp: number): void {
  player.stats.lpLost += Math.max(0, player.lp - lp);
  player.lp = lp;
}

function tally({ stats }: PlayerState, result: PlayerResult): void {
  stats.dmgDealt += result.damageDealt;
  stats.kills += result.killed;
  stats.leaks += countedLeaks(result);
  stats.bossDamage += result.bossDamage;
}
