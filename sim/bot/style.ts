import { USUAL_BOT_LEVEL, type BotLevel } from '../ruleset/index.ts';
import type { Ratings } from './expert/ratings.ts';

/** `reroll` stays at a low shop level and makes elites, and `level` hurries to the high tiers. */
export type Plan = 'auto' | 'reroll' | 'level' | `bond:${string}`;

/** `judged` takes a challenge only if a rehearsal has met it. */
export const CHALLENGE_POLICIES = ['none', 'random', 'judged'] as const;
type ChallengePolicy = (typeof CHALLENGE_POLICIES)[number];

/** With `feed` every seat serves the wishes of the first, whatever that costs it. */
export const TRADING_POLICIES = ['none', 'fair', 'feed'] as const;

/** How the bot plays a seat. With nothing given, it is the regular. */
export interface BotStyle {
  level?: BotLevel;
  plan?: Plan;
  /** In place of its level's habit. */
  challenges?: ChallengePolicy;
  /** `fair` unless given. */
  trading?: (typeof TRADING_POLICIES)[number];
  /** What the expert knows of the content. It judges whatever is missing by its stats. */
  ratings?: Ratings;
  /** It plays for a human who is absent, and so sells, destroys and uses up nothing. */
  caretaker?: boolean;
}

export const forcedBond = ({ plan }: BotStyle): string | null =>
  plan?.startsWith('bond:') ? plan.slice('bond:'.length) : null;

/** What a level bothers with. The novice's gaps are a newcomer's mistakes. */
interface Habits {
  /** Also bounds a prep, whatever free refreshes the content gives. */
  refreshesPerRound: number;
  levelling: 'level' | 'usual';
  freezes: boolean;
  /** It counts on layers, and on bonds that are not active yet. */
  looksAhead: boolean;
  /** It chooses its team for the previewed wave. */
  readsWave: boolean;
  /** How many layouts it may try in the engine. */
  trials: number;
  challenges: ChallengePolicy;
  /** The work of one decision in a prep, for a room that slices it. */
  effort: number;
}

const REGULAR: Habits = {
  refreshesPerRound: 8,
  levelling: 'usual',
  freezes: true,
  looksAhead: true,
  readsWave: true,
  trials: 3,
  challenges: 'judged',
  effort: 1,
};

const HABITS: Record<BotLevel, Habits> = {
  novice: {
    refreshesPerRound: 2,
    levelling: 'usual',
    freezes: false,
    looksAhead: false,
    readsWave: false,
    trials: 0,
    challenges: 'random',
    effort: 1,
  },
  regular: REGULAR,
  expert: { ...REGULAR, levelling: 'level', trials: 9, effort: 2 },
};

export const habitsOf = ({ level = USUAL_BOT_LEVEL, challenges }: BotStyle): Habits =>
  challenges ? { ...HABITS[level], challenges } : HABITS[level];
