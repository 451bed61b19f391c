// Words the results as the tables of docs/balance.md.
import { reportOn, type Tally } from '#cli/sim/report.ts';
import { content } from '#data/index.ts';
import { total } from '#sim/bot/index.ts';
import { isInShop } from '#sim/content.ts';
import { MODES, type Difficulty, type Mode } from '#sim/ruleset/index.ts';
import {
  cell,
  CELLS,
  COMPARED,
  CORE_BONDS,
  expertOnStorm,
  fourExperts,
  IDLE,
  LOWEST_SHOP,
  VARIANTS,
  WIN_BANDS,
  type Band,
  type Cell,
} from './cells.ts';
import type { Played } from './play.ts';

const NAMES: Record<Difficulty, string> = { FUNNY: 'Calm', NORMAL: 'Rough', HARD: 'Storm', ABYSS: 'Abyss' };
const Z_95 = 1.96;
/** Fewer seats than this say too little of a strategy or an item. */
const LEAST_SEATS = 20;
const LISTED = 3;

interface Share {
  hits: number;
  of: number;
}

const percentOf = ({ hits, of }: Share): number => Math.round((100 * hits) / Math.max(1, of));
const shareOf = <T>(all: readonly T[], test: (each: T) => boolean): Share => ({
  hits: all.filter(test).length,
  of: all.length,
});

/** With its Wilson interval. */
export function rate({ hits, of }: Share): string {
  const [share, spread] = [hits / Math.max(1, of), (Z_95 * Z_95) / Math.max(1, of)];
  const reach = Math.sqrt(spread * share * (1 - share) + (spread * spread) / 4);
  const [low, high] = [-reach, reach].map((side) =>
    Math.abs(Math.round((100 * (share + spread / 2 + side)) / (1 + spread))),
  );
  return `${percentOf({ hits, of })}% (${low}-${high})`;
}

const judged = (share: Share, [least, most]: Band): string =>
  percentOf(share) >= least && percentOf(share) <= most ? rate(share) : `**${rate(share)}**`;

const band = ([least, most]: Band): string =>
  least === 0 ? `${most}% or less` : most === 100 ? `${least}% or more` : `${least}-${most}%`;

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function report(resultsOf: (cell: Cell) => Played[]): string {
  const wins = (each: Cell): Share => shareOf(resultsOf(each), ({ won }) => won);
  const seatsOf = (cells: readonly Cell[]) => cells.flatMap(resultsOf).flatMap(({ seats = [] }) => seats);
  const row = (label: string, share: Share, target: Band): string[] => [
    label,
    band(target),
    judged(share, target),
  ];
  const within = (centre: number, points: number): Band => [
    Math.max(0, Math.ceil(centre - points)),
    Math.min(100, Math.floor(centre + points)),
  ];

  const danger = (mode: Mode): string[][] => {
    const matches = resultsOf(cell(mode, 'HARD', { level: 'regular' })).flatMap(({ match }) => match ?? []);
    const costs = matches.map(({ lpLost, lpStart }) => (100 * total(lpLost.slice(0, 10), Number)) / lpStart);
    const mean = total(costs, Number) / costs.length;
    const error = (Z_95 * Math.sqrt(total(costs, (cost) => (cost - mean) ** 2))) / costs.length;
    const cost = `${Math.round(mean)}% (${Math.round(mean - error)}-${Math.round(mean + error)})`;
    const who = mode === 'solo' ? 'The regular' : 'Four regulars';
    return [
      row(
        `${who} on Storm: losses that come before the leader`,
        shareOf(
          matches.filter(({ victory }) => !victory),
          ({ lostTo }) => lostTo === 'waves',
        ),
        [25, 50],
      ),
      [`${who} on Storm: LP that rounds 1-10 cost`, band([15, 100]), mean >= 15 ? cost : `**${cost}**`],
    ];
  };

  const usual = wins(expertOnStorm());
  const trading = percentOf(wins(fourExperts()));
  const shortInTeams = CELLS.filter(({ mode, house }) => mode === 'coop' && house?.format === 'short');
  const longest = (figure: 'minutes' | 'waitingMinutes'): number =>
    Math.max(...shortInTeams.flatMap(resultsOf).flatMap(({ match }) => match?.[figure] ?? []));
  const forced = CORE_BONDS.map((id) => ({ id, cell: expertOnStorm({ plan: `bond:${id}` }) }));
  const storms = [expertOnStorm(), ...forced.map((each) => each.cell)];
  const bondMean = total(forced, (each) => percentOf(wins(each.cell))) / forced.length;
  const hasSix = (each: Cell): Share => shareOf(seatsOf([each]), ({ members }) => members >= 6);
  const winners = new Set(seatsOf(CELLS).flatMap(({ won, operators }) => (won ? operators : [])));
  const missing = [...content.operators.values()].filter((each) => isInShop(each) && !winners.has(each.id));
  const { leaders, strategies, items } = reportOn(seatsOf(storms), content);
  const hiddenCore = (id: string, cells: Cell[]): string => {
    const fights = cells
      .flatMap(resultsOf)
      .flatMap(({ match }) => (match?.hiddenCore?.bossId === id ? match.hiddenCore : []));
    return `${rate(shareOf(fights, ({ defeated }) => defeated))} of ${fights.length}`;
  };
  const ranked = (tallies: Tally[]): string[] =>
    tallies
      .filter(({ seats }) => seats >= LEAST_SEATS)
      .sort((a, b) => b.wins / b.seats - a.wins / a.seats)
      .map(({ id, wins: hits, seats: of }) => `\`${id}\` ${rate({ hits, of })}`);
  const ends = (label: string, tallies: Tally[]): string[] => [
    label,
    ranked(tallies).slice(0, LISTED).join(', '),
    ranked(tallies).slice(-LISTED).join(', '),
  ];

  return [
    '### Win rates',
    table(
      ['Difficulty', 'Bot', 'Target', 'Solo', 'Four bots'],
      WIN_BANDS.map(([difficulty, level, target]) => [
        ...[NAMES[difficulty], level, band(target)],
        ...MODES.map((mode) => judged(wins(cell(mode, difficulty, { level })), target)),
      ]),
    ),
    '### Do decisions matter?',
    table(
      ['Measure', 'Target', 'Found'],
      [
        row('The expert on Rough with the shop held at level 1: wins', wins(LOWEST_SHOP), [0, 20]),
        row(
          'The expert on Storm with the `reroll` plan, against its usual `level`: wins',
          wins(expertOnStorm({ plan: 'reroll' })),
          within(percentOf(usual), 15),
        ),
        row('The same, taking no challenge: wins', wins(expertOnStorm({ challenges: 'none' })), [
          0,
          percentOf(usual) - 1,
        ]),
        row('The same, taking challenges at random: wins', wins(expertOnStorm({ challenges: 'random' })), [
          0,
          percentOf(usual) - 1,
        ]),
        row(
          'The expert on Storm: teams that end with six members of a core bond',
          hasSix(expertOnStorm()),
          [50, 100],
        ),
        ...MODES.flatMap(danger),
        row('The regular on Calm, doing nothing after round 4: wins', wins(IDLE), [0, 25]),
      ],
    ),
    '### Trading',
    table(
      ['Four experts on Storm', 'Target', 'Wins'],
      [
        ['Trading, as they usually do', '', rate(wins(fourExperts()))],
        row('Not trading', wins(fourExperts('none')), [Math.max(0, trading - 15), trading - 5]),
        row('Feeding one player', wins(fourExperts('feed')), [0, trading - 1]),
      ],
    ),
    '### The short format and night',
    'The target is within 15 points of the full match by day.',
    table(
      ['Match', 'Full, by day', 'Short', 'Night'],
      COMPARED.map(([mode, difficulty, level]) => {
        const full = wins(cell(mode, difficulty, { level }));
        return [
          `${mode === 'solo' ? `The ${level}` : `Four ${level}s`} on ${NAMES[difficulty]}`,
          rate(full),
          ...VARIANTS.map((house) =>
            judged(wins(cell(mode, difficulty, { level }, house)), within(percentOf(full), 15)),
          ),
        ];
      }),
    ),
    `With every timer running out, the longest of those short matches of four takes ${longest('minutes')} minutes, and the most that a player waits for others is ${longest('waitingMinutes')}. The targets are 25 and 3.`,
    '### Core bonds',
    `The expert alone on Storm, held to each bond. The target is within 12 points of their mean, ${Math.round(bondMean)}%.`,
    table(
      ['Bond', 'Wins', 'Ends with six members'],
      forced.map((each) => [
        `\`${each.id}\``,
        judged(wins(each.cell), within(bondMean, 12)),
        rate(hasSix(each.cell)),
      ]),
    ),
    '### Best and worst',
    `Wins in those matches and in the expert's usual ones on Storm, for what at least ${LEAST_SEATS} of them had. A match that ends early has no late item, which flatters those.`,
    table(
      ['', 'Best', 'Worst'],
      [ends('Leaders', leaders), ends('Strategies', strategies), ends('Items', items)],
    ),
    '### The Hidden Core',
    'Wins by the expert on Storm, in those matches that opened it.',
    table(
      ['Leader', 'Solo', 'Four bots'],
      [...content.leaders.values()]
        .filter(({ hidden }) => hidden)
        .map(({ id }) => [`\`${id}\``, hiddenCore(id, storms), hiddenCore(id, [fourExperts()])]),
    ),
    '### Operators',
    missing.length === 0
      ? 'Every shop operator ended in some winning team.'
      : `**These operators ended in no winning team:** ${missing.map(({ id }) => `\`${id}\``).join(', ')}.`,
  ].join('\n\n');
}
