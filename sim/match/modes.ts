import type { Multipliers } from '../battle/spec.ts';
import type { Difficulty } from '../content.ts';
import type { Family } from './choice-types.ts';

export const MODES = ['solo', 'coop'] as const;
export type Mode = (typeof MODES)[number];

export interface ModeChoice {
  mode: Mode;
  difficulty: Difficulty;
}

export const MAX_SEATS: Record<Mode, number> = { solo: 1, coop: 4 };
export const MAX_SHOP_LEVEL = 6;

export function modeIdOf({ mode, difficulty }: ModeChoice): string {
  return `mode_${mode === 'solo' ? 'single' : 'multi'}_${difficulty.toLowerCase()}`;
}

export function modeChoiceOf({ modeId, difficulty }: { modeId: string; difficulty: Difficulty }): ModeChoice {
  return { mode: modeId === modeIdOf({ mode: 'solo', difficulty }) ? 'solo' : 'coop', difficulty };
}

export type FamilyWeights = Partial<Record<Family, number>>;

const CALM_CARDS: FamilyWeights = { supply: 45, tactic: 35, shop: 20 };
const ROUGH_CARDS: FamilyWeights = { bounty: 50, supply: 25, tactic: 15, shop: 10 };

interface ModeTable {
  leaderRound: number;
  /** By round. */
  contingencies: Readonly<Record<number, FamilyWeights>>;
  atkBase: number;
  hpBase: number;
  /** By round: how often enemy ATK has grown by 10%, and HP by 20%. */
  atkSteps: readonly number[];
  hpSteps: readonly number[];
  /** Rounds in which enemies have a further 8% HP. */
  toughRounds: readonly number[];
  /** By shop level. */
  upgradePrices: readonly number[];
  operatorSlots: readonly number[];
}

function table(base: number, steps: readonly number[], exceptions: Partial<ModeTable> = {}): ModeTable {
  return {
    leaderRound: 14,
    contingencies: { 3: { bounty: 1 }, 9: { bounty: 1 }, 11: { bounty: 14, shop: 4, tactic: 4 } },
    atkBase: base,
    hpBase: base,
    atkSteps: steps,
    hpSteps: steps,
    toughRounds: [],
    upgradePrices: [5, 8, 11, 12, 13],
    operatorSlots: [3, 4, 4, 5, 5, 5],
    ...exceptions,
  };
}

const TABLES: Record<Mode, Record<Difficulty, ModeTable>> = {
  solo: {
    FUNNY: table(0.7, [0, 0, 0, 0, 0, 0, 0, 0, 0], {
      leaderRound: 9,
      contingencies: {},
      hpBase: 0.75,
      upgradePrices: [1, 1, 5, 8, 10],
      operatorSlots: [3, 4, 4, 4, 4, 5],
    }),
    NORMAL: table(0.7, [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 5, 5], {
      hpBase: 0.75,
      contingencies: { 6: { supply: 1 }, 9: { tactic: 1 } },
    }),
    HARD: table(0.8, [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4]),
    ABYSS: table(1, [1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5, 5, 6, 7, 7]),
  },
  coop: {
    FUNNY: table(0.8, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1], {
      contingencies: { 3: CALM_CARDS, 9: CALM_CARDS },
      upgradePrices: [5, 8, 10, 11, 11],
      operatorSlots: [3, 4, 4, 4, 4, 5],
    }),
    NORMAL: table(0.8, [0, 1, 1, 2, 2, 2, 2, 3, 4, 4, 5, 6, 7, 7, 7], {
      contingencies: { 3: ROUGH_CARDS, 6: ROUGH_CARDS, 9: ROUGH_CARDS },
    }),
    HARD: table(1, [1, 2, 2, 3, 3, 3, 3, 3, 4, 5, 6, 6, 7, 8, 8]),
    ABYSS: table(1, [1, 2, 2, 3, 3, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8], {
      hpSteps: [1, 2, 2, 3, 4, 4, 7, 8, 8, 8, 9, 10, 10, 10, 10],
      toughRounds: [6, 13, 14, 15],
    }),
  },
};

/** By round, in real seconds. */
const PREP_SECONDS = [65, 65, 65, 95, 95, 100, 105, 105, 125, 125, 125, 125, 150, 195, 215];
const ROUGH_LONGEST_PREP = 195;
const COMBAT_SECONDS = [45, 45, 55, 55, 55, 70, 85, 85, 95, 95, 115, 115, 115];
const GAME_SECONDS_PER_SECOND = 2;
const ABYSS_HASTE = { fromRound: 3, speed: 1.15 };

/** The entry for a round, level or tier, which count from 1. */
export function nth<T>(entries: readonly T[], position: number): T {
  const entry = entries[position - 1];
  if (entry === undefined) throw new Error(`A table of ${entries.length} has no entry ${position}`);
  return entry;
}

const tableOf = ({ mode, difficulty }: ModeChoice): ModeTable => TABLES[mode][difficulty];

export const leaderRoundOf = (choice: ModeChoice): number => tableOf(choice).leaderRound;

export const hasHiddenCore = ({ difficulty }: ModeChoice): boolean => difficulty !== 'FUNNY';

/** The team's active layers must exceed this for the Hidden Core to open. */
export const HIDDEN_CORE_LAYERS: Record<Mode, number> = { solo: 350, coop: 1200 };

/** Empty in a round with no contingency. */
export const familyWeights = (choice: ModeChoice, round: number): FamilyWeights =>
  tableOf(choice).contingencies[round] ?? {};

export const prepSeconds = ({ difficulty }: ModeChoice, round: number): number =>
  Math.min(nth(PREP_SECONDS, round), difficulty === 'NORMAL' ? ROUGH_LONGEST_PREP : Infinity);

/** In game seconds. */
export const battleLimit = (round: number): number => nth(COMBAT_SECONDS, round) * GAME_SECONDS_PER_SECOND;

export const incomeOf = (round: number): number => Math.min(3 + round, 12);

export function baseUpgradePrice(choice: ModeChoice, level: number): number {
  return level === MAX_SHOP_LEVEL ? 0 : nth(tableOf(choice).upgradePrices, level);
}

export const operatorSlots = (choice: ModeChoice, level: number): number =>
  nth(tableOf(choice).operatorSlots, level);

export function enemyMultipliers(choice: ModeChoice, round: number): Multipliers {
  const { atkBase, hpBase, atkSteps, hpSteps, toughRounds } = tableOf(choice);
  const hasted = choice.difficulty === 'ABYSS' && round >= ABYSS_HASTE.fromRound;
  return {
    hp: compound(toughRounds.includes(round) ? hpBase * 1.08 : hpBase, 1.2, nth(hpSteps, round)),
    atk: compound(atkBase, 1.1, nth(atkSteps, round)),
    def: 1,
    res: 1,
    speed: hasted ? ABYSS_HASTE.speed : 1,
  };
}

/** To 6 decimals. */
function compound(base: number, growth: number, steps: number): number {
  let value = base;
  for (let step = 0; step < steps; step++) value *= growth;
  return Math.round(value * 1e6) / 1e6;
}
