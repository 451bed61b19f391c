// What players see of a match: the bodies of `m.public`, `m.private`, `m.result` and a prep's `m.field`.
import type { FieldMeta, UnitInfo, UnitStatsEntry } from '../../battle/output/frames.ts';
import type { GoalStatus } from '../../battle/output/result-types.ts';
import type { GoalSpec, BondState, SpawnTag } from '../../battle/spec.ts';
import type { Faction } from '../../content.ts';
import type { Expiry, LastingRef } from '../../effects/lasting.ts';
import type { FieldKind, Placement, Side } from '../../grid.ts';
import type { BotLevel, Difficulty, House, Ruleset } from '../../ruleset/index.ts';
import type { TerrainChange } from '../../terrain.ts';
import type { Text } from '../../text.ts';
import type { ContingencyView, PersonalChoiceView, Turns } from '../drafts/choice-types.ts';
import type { CustomSlot, Loadouts } from '../loadouts.ts';

export const PHASES = [
  'LOBBY',
  'INFO_CHECK',
  'BAND_DRAFT',
  'BATTLE_CHECK',
  'ROUND_START',
  'SP_DRAFT',
  'PREP',
  'COMBAT',
  'UNITE',
  'SETTLE',
  'FINAL_ASSAULT',
  'HIDDEN_CORE',
  'RESULT',
] as const;
export type Phase = (typeof PHASES)[number];

export const PLAYER_STATUSES = [
  'acting',
  'ready',
  'deciding',
  'combat',
  'done',
  'helping',
  'left',
  'dead',
] as const;
export type PlayerStatus = (typeof PLAYER_STATUSES)[number];

/** Who runs the battles that people fight. */
export const COMBAT_MODES = ['client', 'server'] as const;
export type CombatMode = (typeof COMBAT_MODES)[number];

export interface PublicView {
  phase: Phase;
  round: number;
  /** The leader's round. */
  lastRound: number;
  /** Server time in ms; 0 when there is nothing to count down. */
  deadline: number;
  serverNow: number;
  modeId: string;
  difficulty: Difficulty;
  combatMode: CombatMode;
  /** It was branched from an earlier match. */
  practice?: true;
  /** Only if they differ from the standard rules. */
  house?: House;
  paused: boolean;
  setupRevision: number;
  rerollVote: RerollVote | null;
  stageId: string;
  factions: Faction[];
  disabledBonds: string[];
  bannedChess: string[];
  /** The leader's enemy id. */
  bossId: string;
  /** Who waits in the round after `lastRound`, in the modes that have one. */
  hiddenBossId?: string;
  teamLp?: number;
  bossHp?: { hp: number; max: number };
  overtimeAt?: number;
  draft?: DraftView;
  sp?: ContingencyView;
  /** While a unite is fought. */
  unite?: UniteView;
  /** While the round of a unite settles. */
  uniteResult?: UniteResult;
  /** The open offers, oldest first. Empty outside prep. */
  market: MarketOffer[];
  players: PublicPlayer[];
  fields: FieldView[];
}

/** The ruleset never changes, so it travels apart, in `room.state`. */
export type MatchView = PublicView & { ruleset: Ruleset };

export interface MarketOffer {
  offerId: number;
  sellerId: string;
  /** The piece, which is still in the seller's hand. */
  uid: number;
  kind: 'chess' | 'item';
  id: string;
  golden: boolean;
  /** What the buyer pays. The seller gets it less tax. */
  price: number;
}

/** What a player has told the team: the bonds that they are building, and the operators that they want. */
export interface Declared {
  bonds: string[];
  wishes: string[];
}

export interface TradeView {
  /** In this round. */
  offersLeft: number;
  /** Earned so far, and not used. */
  takesLeft: number;
  /** By uid: the price of each piece that came by trade. */
  paidFor: Record<string, number>;
}

export interface RerollVote {
  id: number;
  proposerId: string;
  voters: string[];
  agreed: string[];
}

export interface UniteView {
  /** The first meets the enemies first: on the right half, unless alone. */
  helpers: string[];
  leakers: string[];
}

export interface UniteResult extends UniteView {
  /** The leaks that the helpers did not stop. */
  through: number;
  /** The LP charged to each player who lived as the round settled. */
  losses: Record<string, number>;
  /** For the leaks that were stopped: the part of `losses` that they still cost, and the LP spared. No entry is 0. */
  charges: Record<string, number>;
  saved: Record<string, number>;
}

export interface DraftView extends Turns {
  /** By player id. */
  picks: Record<string, string>;
  skipsLeft: Record<string, number>;
  /** If all pick at once: the strategies of each living player. */
  offers?: Record<string, string[]>;
}

export interface PublicBond extends BondState {
  /** The harmony bond's +1, already in `count`. */
  harmony?: number;
}

/** Who sits in a seat. */
export interface Occupant {
  playerId: string;
  seat: number;
  name: string;
  isBot: boolean;
  /** Of a bot. The usual one if absent. */
  level?: BotLevel;
}

export interface PublicPlayer extends Occupant {
  connected: boolean;
  /** The bot is playing this human's seat. */
  autoplay: boolean;
  alive: boolean;
  lp: number;
  bandId: string | null;
  shopLevel: number;
  boardCount: number;
  ready: boolean;
  bonds: PublicBond[];
  declared: Declared;
  /** The offers that they may take now. Absent with no market. */
  takesLeft?: number;
  fieldId: string | null;
  status: PlayerStatus;
  /** LP that this round's leaks will cost so far; absent when 0. */
  pendingLp?: number;
  /** In a unite, a leaker's enemies that are still to come, alive or through. */
  uniteLeft?: number;
  /** With `uniteLeft`: the leaks that the player sent into the unite. */
  uniteSent?: number;
}

export interface FieldView {
  fieldId: string;
  kind: FieldKind;
  players: string[];
  live: boolean;
  progress?: { killed: number; resolved: number | null; total: number; done: boolean };
}

export interface WornItemView {
  uid: number;
  id: string;
  golden: boolean;
}

/** Where a player's settings for an operator differ from the defaults. */
export interface Kit {
  skillIndex?: number;
  moduleId?: string;
  potential?: number;
  cultivation?: number;
  /** The id of the operator that takes its place. */
  standIn?: string;
}

/** `golden` marks an elite operator or a merged item. A `token` is a summon. */
export interface PieceView {
  uid: number;
  kind: 'chess' | 'item' | 'token';
  id: string;
  golden: boolean;
  tier: number;
  /** Operators only. */
  items?: WornItemView[];
  kit?: Kit;
  /** Summons only: the deployed operator that brings it, and off the board, the copies in its stack. */
  ownerUid?: number;
  count?: number;
}

export interface CardView {
  kind: 'chess' | 'item';
  id: string;
  price: number;
  sold: boolean;
  /** As its piece will have them. */
  tier: number;
  kit?: Kit;
}

export interface ShopSlotView extends CardView {
  basePrice: number;
  frozen: boolean;
}

export interface OfferView {
  tier: number;
  source: 'merge' | 'special';
  label: Text;
  /** Offers waiting behind this one. */
  queued: number;
  slots: CardView[];
}

export interface ShopView {
  level: number;
  maxLevel: number;
  upgradePrice: number;
  /** 0 while a free refresh is banked. */
  refreshPrice: number;
  freeRefreshes: number;
  frozen: boolean;
  slots: (ShopSlotView | null)[];
  rewardOffer: OfferView | null;
}

export interface BondView extends PublicBond {
  thresholds: number[];
  countsHand: boolean;
  /** The ruleset never activates it. */
  off?: boolean;
}

export const ICON_KINDS = ['band', 'choice', 'team', 'item', 'garrison', 'bounty', 'challenge'] as const;

export interface EffectView {
  /** Unique among the player's effects. */
  id: string;
  name: Text;
  desc: Text;
  /** What `iconId` names: a strategy, a tactic's series, a bond, an item, an operator or an enemy. */
  iconKind: (typeof ICON_KINDS)[number];
  iconId: string;
  expiry: Expiry;
  /** The rounds or battles that are left, as a figure and in words. Absent if it never expires. */
  counter?: number;
  counterText?: Text;
}

export interface ChallengeCard {
  goal: GoalSpec;
  name: Text;
  desc: Text;
  /** What completing it gives, and what failing it costs. */
  reward: Text;
  stake: Text;
}

export interface ChallengesView {
  offers: ChallengeCard[];
  /** The `id` of an offer's goal. */
  taken: string | null;
  /** Once the player's battle has a result. */
  outcome?: GoalStatus;
}

export interface EnemyPreview {
  enemyKey: string;
  count: number;
  tag: SpawnTag | null;
  gate: 'lower' | 'upper';
  /** A leader's first tile on its field. */
  start?: [row: number, col: number];
}

export interface PlayerStats {
  dmgDealt: number;
  kills: number;
  leaks: number;
  /** Funds spent. */
  gold: number;
  refreshes: number;
  merges: number;
}

export interface PrivateView extends Loadouts {
  playerId: string;
  seat: number;
  alive: boolean;
  lp: number;
  funds: number;
  bandId: string | null;
  ready: boolean;
  /** False while temp holds a piece or a personal choice is open. */
  canReady: boolean;
  personalChoice: PersonalChoiceView | null;
  /** Arts that may still be used this round. */
  artsLeft: number;
  shop: ShopView;
  hand: (PieceView | null)[];
  temp: (PieceView | null)[];
  /** Operators and placed summons. Only the operators are counted and capped. */
  board: (PieceView & Placement)[];
  deployCap: number;
  deployCount: number;
  /** Active first, then by layers. */
  bonds: BondView[];
  effects: EffectView[];
  /** The lasting effects that the next battle's spec will carry. */
  playerEffects: LastingRef[];
  /** From the prep of a round that offers any, until the next round starts. */
  challenges?: ChallengesView;
  /** If the match has a market. */
  trade?: TradeView;
  /** In this round, if any. An item's bonus counts them. */
  operatorsGained?: number;
  terrain: TerrainChange[];
  /** Before a leader battle that is fought in a pair. */
  bossMate?: BossMate;
  /** In spawn order. */
  nextEnemies: EnemyPreview[];
  /** Filled slots whose operator has no bond left in this match. */
  diyBanned: CustomSlot[];
  stats: PlayerStats;
}

/** A piece where it shows on a field. Its `id` is its uid. */
export interface PrepUnit extends Omit<UnitInfo, 'kind' | 'ammoSkill' | 'bounty' | 'statuses'> {
  kind: PieceView['kind'];
  moduleId?: string;
}

export interface BossMate {
  playerId: string;
  /** The partner's half. */
  side: Side;
  terrain: TerrainChange[];
  units: PrepUnit[];
  /** The same pieces, in their owner's coordinates. */
  board: PrivateView['board'];
}

/** A player's board and bench before a battle, as anyone may see them. */
export interface ScoutView extends Omit<FieldMeta, 'units'> {
  prep: true;
  playerId: string;
  side: Side;
  terrain: TerrainChange[];
  /** The board, then the hand and temp on their own rows. */
  units: PrepUnit[];
  /** The same pieces, in their owner's coordinates. */
  pieces: Pick<PrivateView, 'board' | 'hand' | 'temp'>;
  effects: EffectView[];
  nextEnemies: EnemyPreview[];
  bossMate?: BossMate;
}

/** A player's deployed operators and placed summons as their next battle starts. */
export interface UnitStatsView {
  round: number;
  units: UnitStatsEntry[];
}

export const RESULT_REASONS = ['victory', 'defeat', 'eliminated', 'abandoned', 'error'] as const;
export type ResultReason = (typeof RESULT_REASONS)[number];

export const TITLES = [
  'leaderDamage',
  'layers',
  'leastLpLost',
  'merges',
  'itemsEquipped',
  'fundsSpent',
] as const;
export type Title = (typeof TITLES)[number];

export interface ResultView {
  victory: boolean;
  reason: ResultReason;
  modeId: string;
  difficulty: Difficulty;
  stageId: string;
  roundsPassed: number;
  lastRound: number;
  durationMs: number;
  practice?: true;
  house?: House;
  /** Each leader that was fought. */
  leaders: { bossId: string; defeated: boolean }[];
  players: ResultPlayer[];
  /** The room adds it to an attempt at the daily challenge. A replay has none. */
  daily?: DailyResult;
}

/** Somebody had played that day already; the day ended first; or a deploy changed the rules meanwhile. */
export const UNRANKED_CAUSES = ['repeat', 'late', 'rulesChanged'] as const;
export type UnrankedCause = (typeof UNRANKED_CAUSES)[number];

export type ScoreParts = Record<'rounds' | 'leader' | 'lp' | 'speed', number>;

export interface DailyResult {
  /** In UTC, as YYYY-MM-DD. */
  date: string;
  /** By which the day's board knows it. */
  entryId: string;
  score: number;
  parts: ScoreParts;
  unranked?: UnrankedCause;
}

export interface ResultPlayer extends Occupant {
  /** Those who held the seat before, oldest first. Absent if it never changed hands. */
  earlier?: { name: string; isBot: boolean; untilRound: number }[];
  alive: boolean;
  victory: boolean;
  roundsPassed: number;
  lp: number;
  bandId: string | null;
  lineup: (PieceView & Placement)[];
  bonds: PublicBond[];
  stats: PlayerStats & { bossDamage: number; activeLayers: number; itemsEquipped: number; lpLost: number };
  title: Title | null;
  trophies: number;
  reward: number;
}

export const TICKER_TYPES = ['merge', 'upgrade', 'teamCard', 'leaderDamage', 'eliminated', 'trade'] as const;

/** Something that happened and that no view shows: the bodies of `m.toast` and `m.ticker`. */
export type Notice =
  | { t: 'm.toast'; playerId: string; kind: 'info' | 'warn'; text: Text }
  | { t: 'm.ticker'; playerId: string; type: (typeof TICKER_TYPES)[number]; priority: number; text: Text };
