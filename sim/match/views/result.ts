import type { Content } from '../../content.ts';
import { houseLabel, leaderRoundOf, modeIdOf } from '../../ruleset/index.ts';
import { activeLayers } from '../board/bonds.ts';
import { copyPiece, fielded } from '../board/holdings.ts';
import { currentBonds } from '../board/layers.ts';
import { identityOf, isAlive, playerContext, type MatchState, type PlayerContext } from '../state.ts';
import { ownStats } from './own-stats.ts';
import { awardTitles } from './titles.ts';
import type { ResultPlayer, ResultView } from './view-types.ts';

/** Null until the match has ended. */
export function resultView(match: MatchState, content: Content, durationMs: number): ResultView | null {
  const { reason, setup } = match;
  if (!reason) return null;
  const players = match.players.map((player) => resultPlayer(playerContext({ match, content }, player)));
  const titles = awardTitles(players, reason === 'victory');
  return {
    victory: reason === 'victory',
    reason,
    modeId: modeIdOf(match),
    difficulty: match.difficulty,
    stageId: setup.stageId,
    roundsPassed: Math.max(...players.map(({ roundsPassed }) => roundsPassed)),
    lastRound: leaderRoundOf(match.ruleset),
    durationMs,
    ...(match.practice && { practice: true }),
    ...houseLabel(match.ruleset.house),
    leaders: match.leadersFought.map((leader) => ({ ...leader })),
    players: players.map((player) => ({ ...player, title: titles.get(player.playerId) ?? null })),
  };
}

function resultPlayer(ctx: PlayerContext): Omit<ResultPlayer, 'title'> {
  const { match, player } = ctx;
  const won = match.reason === 'victory';
  const { roundsPassed, lineup, bonds } = player.out ?? {
    roundsPassed: won && match.leadersFought.at(-1)?.defeated ? match.round : Math.max(0, match.round - 1),
    lineup: fielded(player),
    bonds: currentBonds(ctx),
  };
  const { trophies = 0, reward = 0 } = match.ruleset.rounds[roundsPassed - 1] ?? {};
  return {
    ...identityOf(player),
    ...(player.earlier && { earlier: player.earlier.map((holder) => ({ ...holder })) }),
    alive: isAlive(player),
    victory: won && isAlive(player),
    roundsPassed,
    lp: player.lp,
    bandId: player.strategyId,
    lineup: lineup.map(copyPiece),
    bonds,
    stats: { ...ownStats(player), activeLayers: activeLayers(bonds) },
    trophies,
    reward,
  };
}
