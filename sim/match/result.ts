import type { Content, Difficulty } from '../content.ts';
import { activeLayers } from './bonds.ts';
import { copyPiece, fielded } from './holdings.ts';
import { currentBonds } from './layers.ts';
import { leaderRoundOf, modeIdOf, type ModeChoice } from './modes.ts';
import { isAlive, seatOf, type MatchState, type Seat } from './state.ts';
import { awardTitles } from './titles.ts';
import type { ResultPlayer, ResultView } from './view-types.ts';

/** Descending by the rounds that a player must have passed. */
const TROPHIES: readonly ({ rounds: number } & Record<Difficulty, number>)[] = [
  { rounds: 15, FUNNY: 3, NORMAL: 5, HARD: 7, ABYSS: 8 },
  { rounds: 14, FUNNY: 3, NORMAL: 4, HARD: 5, ABYSS: 6 },
  { rounds: 12, FUNNY: 2, NORMAL: 3, HARD: 3, ABYSS: 3 },
  { rounds: 9, FUNNY: 2, NORMAL: 2, HARD: 2, ABYSS: 2 },
  { rounds: 5, FUNNY: 1, NORMAL: 1, HARD: 1, ABYSS: 1 },
];
/** By rounds passed, from 0. */
const BASE_REWARDS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160];
const TOP_BASE_REWARD = 200;
const REWARD_FACTORS: Record<Difficulty, number> = { FUNNY: 1.25, NORMAL: 2, HARD: 2.125, ABYSS: 2.125 };

/** Null until the match has ended. */
export function resultView(match: MatchState, content: Content, durationMs: number): ResultView | null {
  const { reason, setup } = match;
  if (!reason) return null;
  const players = match.players.map((player) => resultPlayer(seatOf({ match, content }, player)));
  const titles = awardTitles(players, reason === 'victory');
  return {
    victory: reason === 'victory',
    reason,
    modeId: modeIdOf(match),
    difficulty: match.difficulty,
    stageId: setup.stageId,
    roundsPassed: Math.max(...players.map(({ roundsPassed }) => roundsPassed)),
    lastRound: leaderRoundOf(match),
    durationMs,
    ...(match.practice && { practice: true }),
    leaders: match.leadersFought.map((leader) => ({ ...leader })),
    players: players.map((player) => ({ ...player, title: titles.get(player.playerId) ?? null })),
  };
}

function resultPlayer(seat: Seat): Omit<ResultPlayer, 'title'> {
  const { match, player } = seat;
  const won = match.reason === 'victory';
  const { roundsPassed, lineup, bonds } = player.out ?? {
    roundsPassed: won && match.leadersFought.at(-1)?.defeated ? match.round : Math.max(0, match.round - 1),
    lineup: fielded(player),
    bonds: currentBonds(seat),
  };
  return {
    playerId: player.playerId,
    seat: player.seat,
    name: player.name,
    isBot: player.isBot,
    alive: isAlive(player),
    victory: won && isAlive(player),
    roundsPassed,
    lp: player.lp,
    bandId: player.strategyId,
    lineup: lineup.map(copyPiece),
    bonds,
    stats: { ...player.stats, activeLayers: activeLayers(bonds) },
    trophies: trophiesFor(match, roundsPassed),
    reward: Math.round((BASE_REWARDS[roundsPassed] ?? TOP_BASE_REWARD) * REWARD_FACTORS[match.difficulty]),
  };
}

function trophiesFor({ mode, difficulty }: ModeChoice, roundsPassed: number): number {
  return mode === 'solo' ? 0 : (TROPHIES.find(({ rounds }) => roundsPassed >= rounds)?.[difficulty] ?? 0);
}
