import { OVERTIME } from '../battle/spec.ts';
import type { MatchBattle } from '../match/state.ts';
import type { ResultView, ScoreParts } from '../match/views/view-types.ts';

/** For each round passed, percent of a leader's HP, LP left and game second to spare. */
export const POINTS: ScoreParts = { rounds: 1000, leader: 30, lp: 50, speed: 5 };

function percentTaken({ spec: { boss }, result }: MatchBattle): number {
  if (!boss || !result || result.bossHpLeft === null) return 0;
  return result.bossHpLeft < 1 ? 100 : Math.floor((100 * (boss.poolMax - result.bossHpLeft)) / boss.poolMax);
}

/**
 * `leaderBattles` starts with the Final Assault. LP and time are taken as its leader falls, so that opening the
 * Hidden Core can only add to a score. LP is shared among the seats, so that a larger team has no more of it.
 */
export function scorePartsOf(
  { roundsPassed, players }: ResultView,
  leaderBattles: readonly MatchBattle[],
): ScoreParts {
  const [assault] = leaderBattles;
  const win = assault && percentTaken(assault) === 100 ? assault.result : null;
  return {
    rounds: POINTS.rounds * roundsPassed,
    leader: POINTS.leader * leaderBattles.reduce((total, battle) => total + percentTaken(battle), 0),
    lp: Math.floor((POINTS.lp * (win?.teamLpLeft ?? 0)) / players.length),
    speed: win ? POINTS.speed * Math.max(0, Math.floor(OVERTIME.after - win.time)) : 0,
  };
}

export const totalOf = ({ rounds, leader, lp, speed }: ScoreParts): number => rounds + leader + lp + speed;
