// The numbers of a match, for each mode and difficulty. Lists by round start at round 1.
import { FAMILIES, type Family } from '#sim/match/drafts/choice-types.ts';
import { nth } from '#sim/nth.ts';
import { toSixDecimals, type Difficulty, type Mode, type Round } from '#sim/ruleset/index.ts';
import type { RulesetContent, RulesetTable } from '#sim/ruleset/index.ts';
import { formats } from './formats.ts';
import { handicaps } from './handicaps.ts';

const INCOMES = [4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 12, 12, 12, 12, 12];
const PREP_SECONDS = [65, 65, 65, 95, 95, 100, 105, 105, 125, 125, 125, 125, 150, 195, 215];
const BATTLE_SECONDS = [90, 90, 110, 110, 110, 140, 170, 170, 190, 190, 230, 230, 230];
/** What multiplies enemies' stats at a strength of 1. A leader's own HP is its pool. */
const ENEMY_HP = [1, 1.3, 1.5, 1.7, 1.8, 2.1, 2.3, 2.7, 3.1, 3.4, 3.9, 4.3, 4.8, 3, 3];
const ENEMY_ATK = [0.9, 0.95, 1, 1.1, 1.2, 1.3, 1.45, 1.6, 1.75, 1.9, 2.1, 2.3, 2.5, 1.9, 1.9];
/** By round: what a champion has on top of the round's multipliers. */
const CHAMPIONS: Record<number, Round['champion']> = { 5: { hp: 0.5, atk: 0.8 }, 10: { hp: 0.85, atk: 0.9 } };
const LAST_STEADY_ROUND = 10;
const REWARDS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 200, 200];

const DIFFICULTIES = {
  FUNNY: {
    rewardFactor: 1.25,
    trophies: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3],
    setup: {
      stages: [0, 1],
      hardWaves: false,
      bans: { core: { drawn: 0, of: 1 }, addon: { drawn: 1, of: 1 } },
    },
  },
  NORMAL: {
    rewardFactor: 2,
    trophies: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5],
    setup: { stages: [0], hardWaves: false },
  },
  HARD: { rewardFactor: 2.125, trophies: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 5, 7], setup: {} },
  ABYSS: { rewardFactor: 2.125, trophies: [0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 6, 8], setup: {} },
} satisfies Record<
  Difficulty,
  { rewardFactor: number; trophies: number[]; setup: Partial<RulesetTable['setup']> }
>;

const OPERATOR_COPIES = [12, 14, 16, 15, 12, 10];

const MARKET: RulesetTable['market'] = {
  kinds: ['chess', 'item'],
  topTier: 6,
  taxPercent: 20,
  offersPerRound: 3,
  takeRounds: [1, 8, 12],
};

const MODES = {
  solo: {
    stockFactor: 1,
    cardsShown: 3,
    hiddenCoreLayers: 350,
    earnsTrophies: false,
    canSkipDraftTurn: false,
  },
  coop: {
    stockFactor: 2,
    cardsShown: 6,
    hiddenCoreLayers: 1200,
    earnsTrophies: true,
    canSkipDraftTurn: true,
  },
} satisfies Record<Mode, object>;

/** How a mode and difficulty differs from the usual. */
interface Curve {
  /** Enemies have this times the HP of `ENEMY_HP`, and its square root times the ATK of `ENEMY_ATK`. */
  strength: number;
  /** Each wave after `LAST_STEADY_ROUND` adds this share of the strength again. */
  climb?: number;
  /** Rounds in all. */
  length?: number;
  /** From this round enemies move 15% faster. */
  hasteFrom?: number;
  /** A round after it is the Hidden Core. */
  leaderRound?: number;
  longestPrep?: number;
  contingencies?: Record<number, Partial<Record<Family, number>>>;
  shop?: Partial<RulesetTable['shopRules']>;
}

const USUAL_CONTINGENCIES: Curve['contingencies'] = {
  3: { bounty: 1 },
  9: { bounty: 1 },
  11: { bounty: 14, shop: 4, tactic: 4 },
};

function roundsOf(mode: Mode, difficulty: Difficulty, curve: Curve): Round[] {
  const { climb = 0, length = ENEMY_HP.length, hasteFrom = Infinity } = curve;
  const { leaderRound = 14, longestPrep = Infinity, contingencies = USUAL_CONTINGENCIES } = curve;
  const { trophies, rewardFactor } = DIFFICULTIES[difficulty];
  return ENEMY_HP.slice(0, length).map((hp, index) => {
    const round = index + 1;
    const climbed = round < leaderRound ? Math.max(0, round - LAST_STEADY_ROUND) : 0;
    const strength = curve.strength * (1 + climb * climbed);
    return {
      kind: round < leaderRound ? 'normal' : round === leaderRound ? 'boss' : 'hidden',
      fullRound: round,
      income: nth(INCOMES, round),
      prepSeconds: Math.min(nth(PREP_SECONDS, round), longestPrep),
      battleSeconds: round < leaderRound ? nth(BATTLE_SECONDS, round) : null,
      enemies: {
        hp: toSixDecimals(hp * strength),
        atk: toSixDecimals(nth(ENEMY_ATK, round) * Math.sqrt(strength)),
        ...{ def: 1, res: 1, speed: round >= hasteFrom ? 1.15 : 1 },
      },
      champion: (round < leaderRound && CHAMPIONS[round]) || null,
      contingency: FAMILIES.flatMap((family) => {
        const weight = contingencies?.[round]?.[family];
        return weight ? { family, weight } : [];
      }),
      challenges: round > 1 && round < leaderRound ? 2 : 0,
      trophies: MODES[mode].earnsTrophies ? nth(trophies, round) : 0,
      reward: Math.round(nth(REWARDS, round) * rewardFactor),
    };
  });
}

function table(mode: Mode, difficulty: Difficulty, curve: Curve): RulesetTable {
  const { stockFactor, cardsShown, hiddenCoreLayers, canSkipDraftTurn } = MODES[mode];
  return {
    rounds: roundsOf(mode, difficulty, curve),
    timers: { briefing: 25, strategyTurn: 50, firstCardTurn: 30, laterCardTurn: 16 },
    intermissions: {
      BATTLE_CHECK: 3,
      ROUND_START: 2,
      COMBAT: 1.5,
      SETTLE: 3,
      FINAL_ASSAULT: 3,
      HIDDEN_CORE: 3,
    },
    ownOffers: null,
    speedUp: null,
    shopRules: {
      upgradePrices: [5, 8, 11, 12, 13],
      operatorSlots: [3, 4, 4, 5, 5, 5],
      operatorPrices: [2, 3, 3, 3, 4, 4],
      refreshPrice: 1,
      sellPrice: 1,
      mergeOfferSize: 3,
      ...curve.shop,
    },
    market: mode === 'coop' ? MARKET : null,
    stock: {
      operatorCopies: OPERATOR_COPIES.map((copies) => copies * stockFactor),
      customCopies: OPERATOR_COPIES,
      itemCopies: [4, 6, 7, 8, 7, 3],
    },
    limits: {
      deployCap: 8,
      artsPerRound: 2,
      maxLpLoss: 10,
      uniteHelpers: 2,
      uniteShare: 0.5,
      canSkipDraftTurn,
    },
    setup: {
      stages: [1],
      bans: { core: { drawn: 3, of: 8 }, addon: { drawn: 4, of: 15 } },
      hardWaves: true,
      waves: 15,
      lastEarlyRound: 7,
      factions: 3,
      wavesPerFaction: 3,
      ...DIFFICULTIES[difficulty].setup,
    },
    contingency: { cardsShown, outlawRound: 9, lateRound: 11, roundsPerSupplyTier: 3 },
    hiddenCoreLayers,
  };
}

const CALM_CARDS = { supply: 45, tactic: 35, shop: 20 };
const ROUGH_CARDS = { bounty: 50, supply: 25, tactic: 15, shop: 10 };

export const rulesetContent: RulesetContent = {
  usualMode: { mode: 'coop', difficulty: 'NORMAL' },
  formats,
  handicaps,
  timerScales: { fast: 0.6, normal: 1, relaxed: 1.5 },
  rulesets: {
    solo: {
      FUNNY: table('solo', 'FUNNY', {
        strength: 0.6,
        length: 9,
        leaderRound: 9,
        contingencies: {},
        shop: { upgradePrices: [1, 1, 5, 8, 10], operatorSlots: [3, 4, 4, 4, 4, 5] },
      }),
      NORMAL: table('solo', 'NORMAL', {
        strength: 0.77,
        longestPrep: 195,
        contingencies: { 6: { supply: 1 }, 9: { tactic: 1 } },
      }),
      HARD: table('solo', 'HARD', { strength: 1 }),
      ABYSS: table('solo', 'ABYSS', {
        strength: 1.35,
        hasteFrom: 3,
      }),
    },
    coop: {
      FUNNY: table('coop', 'FUNNY', {
        strength: 0.65,
        length: 14,
        contingencies: { 3: CALM_CARDS, 9: CALM_CARDS },
        shop: { upgradePrices: [5, 8, 10, 11, 11], operatorSlots: [3, 4, 4, 4, 4, 5] },
      }),
      NORMAL: table('coop', 'NORMAL', {
        strength: 0.85,
        longestPrep: 195,
        contingencies: { 3: ROUGH_CARDS, 6: ROUGH_CARDS, 9: ROUGH_CARDS },
      }),
      HARD: table('coop', 'HARD', { strength: 1.35, climb: 0.62 }),
      ABYSS: table('coop', 'ABYSS', {
        strength: 1.6,
        climb: 0.7,
        hasteFrom: 3,
      }),
    },
  },
};
