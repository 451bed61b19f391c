import type { BattleResult, PlayerResult } from '../../battle/output/result-types.ts';
import { sum } from '../../battle/output/result.ts';
import { fieldsOf } from '../../battle/spec.ts';
import { uniteCost } from '../../ruleset/index.ts';
import { battleResultOf, countedLeaks } from './battles.ts';
import { activeLayers } from '../board/bonds.ts';
import { perfectPay } from './bounties.ts';
import { settleChallenges } from './challenges.ts';
import { countBattle } from './effect-expiry.ts';
import { fielded } from '../board/holdings.ts';
import { announce } from '../hooks.ts';
import { currentBonds, gainLayers } from '../board/layers.ts';
import { nothingDeclared } from '../market/conditions.ts';
import { ticker } from '../notices.ts';
import {
  living,
  livingContexts,
  type Game,
  type MatchState,
  type PlayerState,
  type PlayerContext,
} from '../state.ts';
import { billsOf, uniteOf, uniteView } from './unite.ts';
import { leaderIdOf } from './waves.ts';

export function settleRound(game: Game): void {
  const { match, content } = game;
  const unite = uniteOf(match);
  const bills = unite?.result && billsOf(content, unite.result);
  const losses: Record<string, number> = {};
  const saved: Record<string, number> = {};
  const charges: Record<string, number> = {};
  const seats = livingContexts(game);
  for (const ctx of seats) {
    const { player } = ctx;
    const result = battleResultOf(match, player);
    if (!result) continue;
    const sent = countedLeaks(result);
    const through = bills ? (bills.get(player.playerId) ?? 0) : sent;
    const { loss, ...stopped } = uniteCost(match.ruleset, { lp: player.lp, sent, through });
    if (stopped.charge > 0) charges[player.playerId] = stopped.charge;
    if (stopped.saved > 0) saved[player.playerId] = stopped.saved;
    losses[player.playerId] = loss;
    setLp(player, Math.max(0, player.lp - loss));
    closeBattle(ctx, result, true);
    creditHelp(player, unite?.result?.perPlayer[player.playerId]);
    // In list order, whatever the order of the report's keys.
    for (const bondId of content.bonds.keys()) gainLayers(ctx, bondId, result.layerGains[bondId] ?? 0);
    settleChallenges(ctx, result);
    announce(ctx, 'battleEnd');
  }
  if (bills)
    match.uniteResult = {
      ...uniteView(unite.spec),
      through: sum([...bills.values()], Number),
      losses,
      charges,
      saved,
    };
  for (const ctx of seats) {
    if (ctx.player.lp === 0) eliminate(ctx, match.round - 1);
  }
}

export function settleAssault(game: Game, { teamLpLeft, bossHpLeft, perPlayer }: BattleResult): void {
  const { match } = game;
  const defeated = bossHpLeft !== null && bossHpLeft < 1;
  match.leadersFought.push({ bossId: leaderIdOf(match), defeated });
  match.teamLp = teamLpLeft ?? 0;
  for (const [player, share] of shareTeamLp(match.teamLp, living(match))) setLp(player, share);
  for (const ctx of livingContexts(game)) {
    const result = perPlayer[ctx.player.playerId];
    if (result) closeBattle(ctx, result, defeated);
    announce(ctx, 'battleEnd');
  }
}

/** Asked after the Final Assault, whose spec still holds the layers with which its prep ended. */
export function hiddenCoreOpens({ ruleset, setup, battles, leadersFought, teamLp }: MatchState): boolean {
  const players = battles.flatMap(({ spec }) => fieldsOf(spec)).flatMap((field) => field.players);
  return (
    setup.hiddenLeaderId !== null &&
    leadersFought.every(({ defeated }) => defeated) &&
    (teamLp ?? 0) > 1 &&
    sum(players, ({ bonds }) => activeLayers(bonds)) > ruleset.hiddenCoreLayers
  );
}

/** In proportion to the LP that each brought, by largest remainder; a tie goes to the lower seat. */
export function shareTeamLp(teamLp: number, players: readonly PlayerState[]): Map<PlayerState, number> {
  // A leaver may have held every share of what the first leader left.
  const stakeOf = ({ lp }: PlayerState): number => (players.some((player) => player.lp > 0) ? lp : 1);
  const brought = sum(players, stakeOf);
  const shares = players
    .map((player) => ({
      player,
      whole: Math.floor((teamLp * stakeOf(player)) / brought),
      remainder: (teamLp * stakeOf(player)) % brought,
    }))
    .sort((a, b) => b.remainder - a.remainder || a.player.seat - b.player.seat);
  const spare = teamLp - shares.reduce((total, { whole }) => total + whole, 0);
  return new Map(shares.map(({ player, whole }, rank) => [player, rank < spare ? whole + 1 : whole]));
}

export function eliminate(ctx: PlayerContext, roundsPassed: number): void {
  const { player } = ctx;
  player.out = { roundsPassed, lineup: fielded(player), bonds: currentBonds(ctx) };
  player.board = [];
  player.hand.fill(null);
  player.temp.fill(null);
  player.shop.slots.fill(null);
  player.offers = [];
  player.declared = nothingDeclared();
  player.choice = null;
  player.lasting = player.lasting.filter(({ source }) => source.kind !== 'bounty');
  player.lp = 0;
  player.funds = 0;
  player.pendingFunds = 0;
  player.ready = false;
  ticker(ctx, 'eliminated');
}

function setLp(player: PlayerState, lp: number): void {
  player.stats.lpLost += Math.max(0, player.lp - lp);
  player.lp = lp;
}

/** `teamHeld` is false only after a lost leader battle. */
function closeBattle(ctx: PlayerContext, result: PlayerResult, teamHeld: boolean): void {
  const { player } = ctx;
  const { stats } = player;
  const leaks = countedLeaks(result);
  stats.dmgDealt += result.damageDealt;
  stats.kills += result.killed;
  stats.leaks += leaks;
  stats.bossDamage += result.bossDamage;
  player.pendingFunds += result.coins + (leaks === 0 && teamHeld ? perfectPay(ctx) : 0);
  countBattle(player, leaks === 0);
}

function creditHelp(player: PlayerState, help: PlayerResult | undefined): void {
  if (!help) return;
  player.pendingFunds += help.coins;
  player.stats.dmgDealt += help.damageDealt;
  player.stats.kills += help.killed;
}
