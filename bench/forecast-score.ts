// Holds forecasts against the fights that they were of.
import { median } from './measure.ts';

export interface Fight {
  /** The percent shown three rounds before the leader, and in its own prep. */
  earlier: number;
  last: number;
  won: boolean;
}

interface Score {
  fights: number;
  won: number;
  /** The last prep showed 100% and the fight was won, or less and it was lost. */
  called: number;
  /** Of a winner and a loser. A pair is `ranked` if the winner's earlier figure was higher: a tie is a miss. */
  pairs: number;
  ranked: number;
  medianEarlier: Record<'winners' | 'losers', number>;
}

const earlierOf = (fights: readonly Fight[], won: boolean): number[] =>
  fights.filter((fight) => fight.won === won).map(({ earlier }) => earlier);

/** Pairs are made only within a group. */
export function scoreOf(groups: readonly (readonly Fight[])[]): Score {
  const fights = groups.flat();
  const leads = groups.flatMap((group) =>
    earlierOf(group, true).flatMap((winner) => earlierOf(group, false).map((loser) => winner - loser)),
  );
  return {
    fights: fights.length,
    won: fights.filter(({ won }) => won).length,
    called: fights.filter(({ last, won }) => (last === 100) === won).length,
    pairs: leads.length,
    ranked: leads.filter((lead) => lead > 0).length,
    medianEarlier: { winners: median(earlierOf(fights, true)), losers: median(earlierOf(fights, false)) },
  };
}

export const share = (part: number, whole: number): string =>
  whole === 0 ? 'none' : `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

export function describeScore({ fights, won, called, pairs, ranked, medianEarlier }: Score): string {
  const medians = `earlier medians ${medianEarlier.winners}% and ${medianEarlier.losers}%`;
  return `won ${share(won, fights)}, called ${share(called, fights)}, ranked ${share(ranked, pairs)}, ${medians}`;
}
