// What players see of a match: the bodies of `m.public`, `m.private` and `m.result`.
import type { BondState, SpawnTag } from '../battle/spec.ts';
import type { Difficulty, Faction } from '../content.ts';
import type { FieldKind, Placement } from '../grid.ts';
import type { Text } from '../text.ts';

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
  combatMode: 'client';
  paused: boolean;
  setupRevision: number;
  stageId: string;
  factions: Faction[];
  disabledBonds: string[];
  bannedChess: string[];
  /** The leader's enemy id. */
  bossId: string;
  teamLp?: number;
  bossHp?: { hp: number; max: number };
  overtimeAt?: number;
  draft?: DraftView;
  players: PublicPlayer[];
  fields: FieldView[];
}

export interface DraftView {
  order: string[];
  /** Whose turn it is. */
  turn: string | null;
  /** By player id. */
  picks: Record<string, string>;
  skipsLeft: Record<string, number>;
  turnDeadline: number;
  turnSeconds: number;
  untimed: boolean;
}

export interface PublicBond extends BondState {
  /** The harmony bond's +1, already in `count`. */
  harmony?: number;
}

export interface PublicPlayer {
  playerId: string;
  seat: number;
  name: string;
  isBot: boolean;
  connected: boolean;
  alive: boolean;
  lp: number;
  bandId: string | null;
  shopLevel: number;
  boardCount: number;
  ready: boolean;
  bonds: PublicBond[];
  fieldId: string | null;
  status: PlayerStatus;
  /** LP that this round's leaks will cost so far; absent when 0. */
  pendingLp?: number;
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

/** `golden` marks an elite operator or a merged item. */
export interface PieceView {
  uid: number;
  kind: 'chess' | 'item';
  id: string;
  golden: boolean;
  tier: number;
  /** Operators only. */
  items?: WornItemView[];
}

export interface CardView {
  kind: 'chess' | 'item';
  id: string;
  price: number;
  sold: boolean;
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
  /** The difficulty never activates it. */
  off?: boolean;
}

export interface EffectView {
  id: string;
  name: Text;
  desc: Text;
  iconKind: 'band' | 'choice' | 'team' | 'item' | 'garrison';
  iconId: string;
  counter?: number;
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

export interface PrivateView {
  playerId: string;
  seat: number;
  alive: boolean;
  lp: number;
  funds: number;
  bandId: string | null;
  ready: boolean;
  canReady: boolean;
  shop: ShopView;
  hand: (PieceView | null)[];
  temp: (PieceView | null)[];
  board: (PieceView & Placement)[];
  deployCap: number;
  deployCount: number;
  /** Active first, then by layers. */
  bonds: BondView[];
  effects: EffectView[];
  /** In spawn order. */
  nextEnemies: EnemyPreview[];
  stats: PlayerStats;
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
  /** Each leader that was fought. */
  leaders: { bossId: string; defeated: boolean }[];
  players: ResultPlayer[];
}

export interface ResultPlayer {
  playerId: string;
  seat: number;
  name: string;
  isBot: boolean;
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

export const TICKER_TYPES = ['merge', 'upgrade', 'leaderDamage', 'eliminated'] as const;

/** Something that happened and that no view shows: the bodies of `m.toast` and `m.ticker`. */
export type Notice =
  | { t: 'm.toast'; playerId: string; kind: 'info' | 'warn'; text: Text }
  | { t: 'm.ticker'; playerId: string; type: (typeof TICKER_TYPES)[number]; priority: number; text: Text };
