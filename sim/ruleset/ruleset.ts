// The numbers of one match, as plain JSON. It is resolved as the match starts, and a deploy leaves it alone.
import type { Multipliers } from '../battle/spec.ts';
import type { Family } from '../match/drafts/choice-types.ts';
import { nth } from '../nth.ts';
import type { Handicap } from './handicaps.ts';
import type { House } from './house.ts';

export interface Ruleset {
  house: House;
  /** Those of `house.depth`, to be shown. The numbers below already include them. */
  handicaps: Handicap[];
  /** Round 1 first. The leader's round comes last, or just before the Hidden Core. */
  rounds: Round[];
  /** Real seconds that people get. A card's turn is one of a contingency. */
  timers: Record<'briefing' | 'strategyTurn' | 'firstCardTurn' | 'laterCardTurn', number>;
  /** Real seconds before play goes on, by the phase that waits. */
  intermissions: Record<
    'BATTLE_CHECK' | 'ROUND_START' | 'COMBAT' | 'SETTLE' | 'FINAL_ASSAULT' | 'HIDDEN_CORE',
    number
  >;
  /** If set, all pick at once in a draft, each from so many offers of their own. Otherwise they take turns. */
  ownOffers: Record<'strategies' | 'cards', number> | null;
  /** If set, battles that others wait for run at `speed` or faster: a unite, and a round's last `fieldsLeft`. */
  speedUp: Record<'fieldsLeft' | 'speed', number> | null;
  shopRules: ShopRules;
  /** Null where players cannot trade. */
  market: MarketRules | null;
  /** Copies by tier. All seats share them, but each has its own copies of its custom operators. */
  stock: Record<'operatorCopies' | 'customCopies' | 'itemCopies', number[]>;
  limits: Limits;
  setup: SetupRules;
  contingency: ContingencyRules;
  /** Bonds that never activate. */
  offBonds: string[];
  /** By leader: its HP for each player, against one and against several. */
  leaderHp: Record<string, { alone: number; inTeam: number }>;
  /** The team's active layers must exceed this for the Hidden Core to open. */
  hiddenCoreLayers: number;
}

export interface Round {
  kind: 'normal' | 'boss' | 'hidden';
  /** The round of the full format that it stands for. Its wave, cards and challenges are that round's. */
  fullRound: number;
  income: number;
  /** Real seconds. */
  prepSeconds: number;
  /** Game seconds. Null against a leader, whose battle ends only when one side falls. */
  battleSeconds: number | null;
  enemies: Multipliers;
  /** The drawn leader's champion joins the wave, with these factors on top of `enemies`. Null in most rounds. */
  champion: Pick<Multipliers, 'hp' | 'atk'> | null;
  /** The families of cards that may open the round. Empty in most rounds. */
  contingency: { family: Family; weight: number }[];
  /** How many challenges each player is offered. None in a leader round. */
  challenges: number;
  /** For a player whose last round passed is this one. */
  trophies: number;
  reward: number;
}

export interface ShopRules {
  maxLevel: number;
  /** By level. */
  upgradePrices: number[];
  operatorSlots: number[];
  /** By tier. */
  operatorPrices: number[];
  refreshPrice: number;
  sellPrice: number;
  /** Operators to choose from after a merge. */
  mergeOfferSize: number;
}

export interface MarketRules {
  /** What may be offered. `chess` is an operator. */
  kinds: ('chess' | 'item')[];
  topTier: number;
  /** Of the price, rounded to the nearest fund. The seller pays it. */
  taxPercent: number;
  /** For each seller: those that are open, and those that were taken. */
  offersPerRound: number;
  /**
   * In each of these rounds a player earns the right to take one offer, and keeps it until it is used.
   * The limit stops a team from pouring four shops into one board.
   */
  takeRounds: number[];
}

export interface Limits {
  deployCap: number;
  artsPerRound: number;
  /** In one round. */
  maxLpLoss: number;
  uniteHelpers: number;
  /** The share of their LP that leaks still cost when a unite stops them. */
  uniteShare: number;
  canSkipDraftTurn: boolean;
}

export interface SetupRules {
  /** Those that may be drawn. */
  stageIds: string[];
  /** How many bonds of each kind are banned. */
  bans: Record<'core' | 'addon', number>;
  /** Whether wave entries marked `hard` may be drawn. */
  hardWaves: boolean;
  /** Waves are drawn for this many rounds, in the early half up to `lastEarlyRound`. */
  waves: number;
  lastEarlyRound: number;
  factions: number;
  wavesPerFaction: number;
}

export interface ContingencyRules {
  cardsShown: number;
  /** From these full rounds, bounties are outlaws, and then every family deals its late cards. */
  outlawRound: number;
  lateRound: number;
  /** A supply's items are one tier higher after so many full rounds. */
  roundsPerSupplyTier: number;
}

export const toSixDecimals = (value: number): number => Math.round(value * 1e6) / 1e6;

export const roundOf = ({ rounds }: Ruleset, round: number): Round => nth(rounds, round);

/** 0 before the first round. */
export const fullRoundOf = ({ rounds }: Ruleset, round: number): number =>
  rounds[round - 1]?.fullRound ?? round;

/** The first of these rounds that is not before `from`, a round of the full format. */
export const firstRoundFrom = (rounds: readonly Round[], from: number): number =>
  rounds.filter(({ fullRound }) => fullRound < from).length + 1;

export const leaderRoundOf = ({ rounds }: Ruleset): number =>
  rounds.findIndex(({ kind }) => kind === 'boss') + 1;

export const championRoundsOf = ({ rounds }: Ruleset): number[] =>
  rounds.flatMap(({ champion }, index) => (champion ? index + 1 : []));

export const hasHiddenCore = ({ rounds }: Ruleset): boolean => rounds.some(({ kind }) => kind === 'hidden');

/** What the next level costs on reaching this one. */
export const upgradePriceAt = ({ shopRules }: Ruleset, level: number): number =>
  level >= shopRules.maxLevel ? 0 : nth(shopRules.upgradePrices, level);

/** The HP of a leader against so many players. */
export function leaderPool({ leaderHp }: Ruleset, leaderId: string, players: number): number {
  const hp = leaderHp[leaderId];
  if (!hp) throw new Error(`Unknown content id "${leaderId}"`);
  return (players > 1 ? hp.inTeam : hp.alone) * players;
}

export const lpCost = ({ limits }: Ruleset, leaks: number): number => Math.min(limits.maxLpLoss, leaks);

/**
 * What a unite costs a player with `lp` who sent it `sent` leaks: the `loss` in all, the `charge` in it for those
 * that were stopped, and the LP `saved` by them. The charge is rounded up, but never takes the last LP.
 */
export function uniteCost(
  ruleset: Ruleset,
  { lp, sent, through }: Record<'lp' | 'sent' | 'through', number>,
): Record<'loss' | 'charge' | 'saved', number> {
  const billed = lpCost(ruleset, through);
  const stopped = Math.max(0, lpCost(ruleset, sent) - billed);
  const charge = Math.max(0, Math.min(Math.ceil(stopped * ruleset.limits.uniteShare), lp - billed - 1));
  return { loss: billed + charge, charge, saved: stopped - charge };
}
