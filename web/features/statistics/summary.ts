import { TITLES, type Title } from '#sim/match/index.ts';
import { TOTALS, type MatchRecord } from './record.ts';

export interface Summary {
  matches: number;
  wins: number;
  /** In whole percent. */
  winRate: number;
  cores: number;
  furthest: number;
  seconds: number;
}

type Records = readonly MatchRecord[];

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function summaryOf(records: Records): Summary {
  const wins = records.filter(({ outcome }) => outcome === 'victory').length;
  return {
    matches: records.length,
    wins,
    winRate: Math.round((100 * wins) / Math.max(1, records.length)),
    cores: records.filter(({ clearedCore }) => clearedCore).length,
    furthest: Math.max(0, ...records.map(({ roundsPassed }) => roundsPassed)),
    seconds: sum(records.map(({ seconds }) => seconds)),
  };
}

export function titleCounts(records: Records): [Title, number][] {
  return TITLES.map((title) => [title, records.filter((record) => record.title === title).length]);
}

/** The most played first. */
export function byStrategy(records: Records): [strategyId: string, Summary][] {
  return [...new Set(records.flatMap(({ strategyId }) => strategyId ?? []))]
    .map((id): [string, Summary] => [id, summaryOf(records.filter(({ strategyId }) => strategyId === id))])
    .sort(([, a], [, b]) => b.matches - a.matches || b.wins - a.wins);
}

export function combatTotals(
  records: Records,
): { name: (typeof TOTALS)[number]; total: number; mean: number; best: number }[] {
  return TOTALS.map((name) => {
    const values = records.map(({ totals }) => totals[name]);
    return {
      name,
      total: sum(values),
      mean: sum(values) / Math.max(1, values.length),
      best: Math.max(0, ...values),
    };
  });
}
