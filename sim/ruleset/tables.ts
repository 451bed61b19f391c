// What the content says of one mode and difficulty, and a ruleset is resolved from.
import type { Handicap } from './handicaps.ts';
import type { House, MatchFormat } from './house.ts';
import type { Difficulty, Mode, ModeChoice } from './modes.ts';
import type { Round, Ruleset, SetupRules, ShopRules } from './ruleset.ts';

export interface RulesetTable extends Omit<
  Ruleset,
  'house' | 'handicaps' | 'shopRules' | 'setup' | 'offBonds' | 'leaderHp'
> {
  rounds: Round[];
  shopRules: Omit<ShopRules, 'maxLevel'>;
  setup: Omit<SetupRules, 'stageIds' | 'bans'> & {
    /** The part of the list of stages that is drawn from, as `slice` takes it. */
    stages: [start: number, end?: number];
    /** So many are drawn out of a list of `of` or more. A shorter list loses the same share, rounded down. */
    bans: Record<'core' | 'addon', { drawn: number; of: number }>;
  };
}

/** What makes a shorter format of a full table. */
export interface Shortening extends Pick<Ruleset, 'timers'> {
  /** The rounds that are played, besides the leader's. There is no Hidden Core. */
  keptRounds: readonly number[];
  /** Round 1 first. */
  prepSeconds: readonly number[];
  incomeFactor: number;
  /** Off each shop upgrade, whose price has fewer rounds in which to fall. */
  upgradeDiscount: number;
  /** Of trophies and rewards. */
  prizeFactor: number;
  /** For a table that has no contingency. */
  spareContingency: Round['contingency'];
  ownOffers: NonNullable<Ruleset['ownOffers']>;
  speedUp: NonNullable<Ruleset['speedUp']>;
  /** Enemies have `strength` times the HP and its square root times the ATK, and leaders `leaderHp` times the pool. */
  factors: Record<Mode, Record<Difficulty, Record<'strength' | 'leaderHp', number>>>;
}

export interface RulesetContent {
  /** Null for the format that plays `rulesets` as they are. */
  formats: Record<MatchFormat, Shortening | null>;
  rulesets: Record<Mode, Record<Difficulty, RulesetTable>>;
  /** One for each depth, depth 1 first. */
  handicaps: Record<Difficulty, readonly Handicap[]>;
  /** Whose numbers the manual and the codex show. */
  usualMode: ModeChoice;
  /** What each house setting multiplies people's time by. */
  timerScales: Record<Exclude<House['timers'], 'off'>, number>;
}
