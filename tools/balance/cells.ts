// The runs that the balance report is made of.
import type { MatchOrder } from '#cli/sim/simulate.ts';
import { content } from '#data/index.ts';
import type { BotStyle } from '#sim/bot/index.ts';
import {
  MAX_SEATS,
  STANDARD_HOUSE,
  type BotLevel,
  type Difficulty,
  type House,
  type Mode,
} from '#sim/ruleset/index.ts';

export interface Cell extends Omit<MatchOrder, 'seed'> {
  /** From this round nobody acts. */
  idleFrom?: number;
}

export function cell(mode: Mode, difficulty: Difficulty, style: BotStyle, house: Partial<House> = {}): Cell {
  return { mode, difficulty, seats: MAX_SEATS[mode], style, house: { ...STANDARD_HOUSE, ...house } };
}

/** In percent. */
export type Band = readonly [least: number, most: number];

export const WIN_BANDS: readonly [Difficulty, BotLevel, Band][] = [
  ['FUNNY', 'novice', [70, 95]],
  ['FUNNY', 'regular', [90, 100]],
  ['NORMAL', 'novice', [10, 35]],
  ['NORMAL', 'regular', [45, 70]],
  ['NORMAL', 'expert', [85, 100]],
  ['HARD', 'regular', [10, 30]],
  ['HARD', 'expert', [45, 70]],
  ['ABYSS', 'regular', [0, 5]],
  ['ABYSS', 'expert', [10, 30]],
];

export const expertOnStorm = (style: BotStyle = {}): Cell =>
  cell('solo', 'HARD', { level: 'expert', ...style });

export const CORE_BONDS = [...content.bonds.values()]
  .filter(({ kind }) => kind === 'core')
  .map(({ id }) => id);

export const LOWEST_SHOP = cell('solo', 'NORMAL', { level: 'expert' }, { maxShopLevel: 1 });
export const IDLE: Cell = { ...cell('solo', 'FUNNY', { level: 'regular' }), idleFrom: 5 };

export const fourExperts = (trading?: BotStyle['trading']): Cell =>
  cell('coop', 'HARD', { level: 'expert', ...(trading && { trading }) });

/** Each is played in each of `VARIANTS` too. Their usual win rates leave room on both sides. */
export const COMPARED: readonly [Mode, Difficulty, BotLevel][] = [
  ['coop', 'NORMAL', 'regular'],
  ['solo', 'NORMAL', 'regular'],
  ['solo', 'HARD', 'expert'],
];
export const VARIANTS: Partial<House>[] = [{ format: 'short' }, { night: true }];

export const CELLS: Cell[] = [
  fourExperts('none'),
  fourExperts('feed'),
  ...(['coop', 'solo'] as const).flatMap((mode) =>
    WIN_BANDS.map(([difficulty, level]) => cell(mode, difficulty, { level })),
  ),
  ...COMPARED.flatMap(([mode, difficulty, level]) =>
    VARIANTS.map((house) => cell(mode, difficulty, { level }, house)),
  ),
  ...CORE_BONDS.map((id) => expertOnStorm({ plan: `bond:${id}` })),
  expertOnStorm({ plan: 'reroll' }),
  expertOnStorm({ challenges: 'none' }),
  expertOnStorm({ challenges: 'random' }),
  LOWEST_SHOP,
  IDLE,
];
