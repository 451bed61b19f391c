import { isInShop, type Content } from '#sim/content.ts';
import type { SeatReport } from './simulate.ts';

export interface Tally {
  id: string;
  /** Seats that ended with it, and how many of those won. */
  seats: number;
  wins: number;
}

export type Report = Record<
  'coreBonds' | 'strategies' | 'leaders' | 'items' | 'mostPicked' | 'leastPicked',
  Tally[]
>;

const OPERATORS_LISTED = 10;
const TITLES: Record<keyof Report, string> = {
  coreBonds: 'By leading core bond',
  strategies: 'By strategy',
  leaders: 'By leader',
  items: 'By item worn at the end',
  mostPicked: 'Operators most often in a final team',
  leastPicked: 'Operators least often in a final team',
};

export function reportOn(seats: readonly SeatReport[], content: Content): Report {
  const tally = (
    records: Iterable<{ id: string }>,
    has: (seat: SeatReport, id: string) => boolean,
  ): Tally[] =>
    [...records]
      .map(({ id }) => {
        const having = seats.filter((seat) => has(seat, id));
        return { id, seats: having.length, wins: having.filter(({ won }) => won).length };
      })
      .sort((a, b) => b.seats - a.seats);
  const cores = [...content.bonds.values()].filter(({ kind }) => kind === 'core');
  const picks = tally([...content.operators.values()].filter(isInShop), (seat, id) =>
    seat.operators.includes(id),
  );
  return {
    coreBonds: tally(cores, (seat, id) => seat.coreBond === id),
    strategies: tally(content.strategies.values(), (seat, id) => seat.strategy === id),
    leaders: tally(
      [...content.leaders.values()].filter(({ hidden }) => !hidden),
      (seat, id) => seat.leader === id,
    ),
    items: tally(content.items.values(), (seat, id) => seat.items.includes(id)).filter(
      (item) => item.seats > 0,
    ),
    mostPicked: picks.slice(0, OPERATORS_LISTED),
    leastPicked: picks.slice(-OPERATORS_LISTED).reverse(),
  };
}

export function formatReport(report: Report): string {
  const line = ({ id, seats, wins }: Tally): string => {
    const rate = seats > 0 ? ` ${String(Math.round((100 * wins) / seats)).padStart(4)}%` : '';
    return `  ${id.padEnd(18)} won ${String(wins).padStart(4)} of ${String(seats).padStart(4)}${rate}`;
  };
  return (Object.keys(TITLES) as (keyof Report)[])
    .flatMap((part) => ['', TITLES[part], ...report[part].map(line)])
    .join('\n');
}

/** The shop's operators only: reserves, prototypes and stand-ins are left out. */
export function countContent(content: Content): Record<string, number> {
  const operators = [...content.operators.values()].filter(isInShop);
  return {
    operators: operators.length,
    skills: operators.reduce((count, { normal }) => count + normal.skills.length, 0),
    enemies: content.enemies.size,
    leaders: content.leaders.size,
    stages: content.stages.size,
    bonds: content.bonds.size,
    strategies: content.strategies.size,
    items: [...content.items.values()].filter(({ art }) => !art).length,
    arts: [...content.items.values()].filter(({ art }) => art).length,
    tactics: content.tactics.size,
    bounties: content.bounties.size,
    waveEntries: content.waveEntries.size,
  };
}
