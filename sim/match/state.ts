import type { BattleResult } from '../battle/output/result-types.ts';
import type { BattleSpec, GoalSpec } from '../battle/spec.ts';
import type { Content, Faction } from '../content.ts';
import type { Expiry, LastingRef } from '../effects/lasting.ts';
import type { Placement } from '../grid.ts';
import type { Difficulty, House, Mode, Ruleset } from '../ruleset/index.ts';
import type { TerrainChange } from '../terrain.ts';
import type { Text } from '../text.ts';
import type { ChoiceCard, Family } from './drafts/choice-types.ts';
import type { Intent } from './intents.ts';
import type { Loadouts } from './loadouts.ts';
import type {
  CardView,
  Declared,
  MarketOffer,
  Notice,
  Occupant,
  Phase,
  PieceView,
  PublicBond,
  RerollVote,
  ResultPlayer,
  ResultReason,
  ResultView,
  UniteResult,
} from './views/view-types.ts';

export interface SeatOptions extends Occupant {
  /** Legal ones. The defaults if absent. */
  loadouts?: Loadouts;
}

export interface MatchOptions {
  /** 128 bits in hex. Secret until the match ends. */
  seed: string;
  matchNo: number;
  mode: Mode;
  difficulty: Difficulty;
  /** The hash that every spec carries. */
  rules: string;
  seats: readonly SeatOptions[];
  aiPicksLast?: boolean;
  /** A valid custom stage, in place of a drawn one. */
  stageId?: string;
  /** Valid ones. The standard rules if absent. */
  house?: House;
}

export type Stream = 'setup' | 'shop' | 'drafts' | 'waves' | 'effects';

/** Plain JSON. */
export interface MatchState extends Required<Omit<MatchOptions, 'seats' | 'stageId' | 'house'>> {
  format: number;
  ruleset: Ruleset;
  /** It was branched from another match, whose seed its players know. */
  practice?: true;
  /** People get all the time that they want: the house rules say so, or it began with one human. */
  untimed: boolean;
  /** Numbers drawn so far from each stream. */
  draws: Record<Stream, number>;
  lastUid: number;
  /** Rises with each new wait. */
  step: number;
  phase: Phase;
  /** 0 before the first round. */
  round: number;
  setup: Setup;
  vote: RerollVote | null;
  lastVoteId: number;
  lastOfferId: number;
  /** Player ids, in the order in which they pick a strategy. */
  draftOrder: string[];
  /** While one is drafted. */
  contingency: Contingency | null;
  /** By seat. */
  players: PlayerState[];
  /** This round's, from the end of its prep until the next round starts. A unite comes last. */
  battles: MatchBattle[];
  /** While the round of a unite settles. */
  uniteResult: UniteResult | null;
  /** What the last leader battle left. From then on a player's own LP is only a share of it. */
  teamLp: number | null;
  leadersFought: ResultView['leaders'];
  /** Set once the phase is RESULT. */
  reason: ResultReason | null;
  /** Both are emptied by whoever hosts the match. */
  log: LogEntry[];
  notices: Notice[];
}

export interface Setup {
  revision: number;
  stageId: string;
  leaderId: string;
  hiddenLeaderId: string | null;
  factions: Faction[];
  /** The wave entry of each round, round 1 first. Secret. */
  entryIds: string[];
  disabledBonds: string[];
  bannedOperators: string[];
}

export type DraftCard = Pick<ChoiceCard, 'kind' | 'id'>;

export interface Contingency {
  family: Family;
  cards: DraftCard[];
  /** Player ids. */
  order: string[];
  /** The index of the card that each player took. */
  picks: Record<string, number>;
  /** If all pick at once: the indexes of each player's own cards. */
  offers?: Record<string, number[]>;
}

export interface MatchBattle {
  spec: BattleSpec;
  result: BattleResult | null;
}

/** With the options and the battles that their specs give, these rebuild the match. */
export type LogEntry =
  | { t: 'intent'; playerId: string; intent: Intent }
  | { t: 'deadline' }
  | { t: 'disconnect'; playerId: string }
  | { t: 'result'; battleId: string }
  | { t: 'error' }
  /** A deploy: what follows was played by the build with this hash. */
  | { t: 'rules'; rules: string }
  | Branch
  | SeatChange;

/** From here on this person, or the AI, holds the seat. */
export interface SeatChange extends Omit<Occupant, 'playerId'> {
  t: 'seat';
  /** The same person held it before the AI did. */
  returns?: true;
}

/** From here on the match is a practice match, with its own number and these players in its seats. */
export interface Branch {
  t: 'branch';
  matchNo: number;
  seats: Occupant[];
}

/** Pieces are stored as their owner sees them, so the site and the server share the rules that move them. */
export type Piece = PieceView;
export type Deployed = Piece & Placement;
export type Card = Pick<CardView, 'kind' | 'id'>;

export interface Holdings {
  hand: (Piece | null)[];
  temp: (Piece | null)[];
  /** Placed summons too: `fielded` gives the operators. */
  board: Deployed[];
  deployCap: number;
}

export interface PlayerState extends SeatOptions, Holdings {
  loadouts: Loadouts;
  ready: boolean;
  autoplay: boolean;
  strategyId: string | null;
  /** The strategy that a timed-out turn takes. */
  focusId: string | null;
  /** If all pick at once: the strategies that this player may take, and nobody else. */
  strategyOffers?: string[];
  skipped: boolean;
  lp: number;
  funds: number;
  /** Paid with the next income. */
  pendingFunds: number;
  shop: Shop;
  /** Oldest first. */
  offers: Offer[];
  /** By bond id. */
  layers: Record<string, number>;
  /** Oldest first. Bounties are among them. */
  lasting: Lasting[];
  terrain: TerrainChange[];
  choice: PersonalChoice | null;
  /** Operators on their way to a teammate. */
  parcels: Pick<Piece, 'id' | 'golden'>[];
  /** The player's open offers on the market. */
  listings: Omit<MarketOffer, 'sellerId'>[];
  /** By uid: the price of each piece that came by trade. */
  paidFor: Record<string, number>;
  /** The offers that the player has taken in this match. Absent while 0. */
  takes?: number;
  declared: Declared;
  /** What limited effects have used, by source and authored key. */
  counters: Record<string, number>;
  thisRound: RoundTally;
  stats: Omit<ResultPlayer['stats'], 'activeLayers'>;
  /** Once the seat has changed hands. */
  earlier?: ResultPlayer['earlier'];
  /** The seat's `stats` as its last newcomer took it. */
  inheritedStats?: PlayerState['stats'];
  left: boolean;
  /** Null while the player lives; afterwards, how they ended. */
  out: { roundsPassed: number; lineup: Deployed[]; bonds: PublicBond[] } | null;
}

export interface Lasting extends LastingRef {
  expiry: Expiry;
}

export interface PersonalChoice {
  id: string;
  sourceItemId: string;
  bountyIds: string[];
}

export interface Shop {
  level: number;
  upgradePrice: number;
  freeRefreshes: number;
  frozen: boolean;
  /** The operator slots, then the item slot. */
  slots: (ShopSlot | null)[];
}

export interface ShopSlot extends Card {
  sold: boolean;
  frozen: boolean;
}

export interface Offer {
  source: 'merge' | 'special';
  label: Text;
  tier: number;
  cards: Card[];
}

export interface RoundTally {
  spent: number;
  refreshes: number;
  artsUsed: number;
  operatorsGained: number;
  operatorsBought: string[];
  /** The player's offers that teammates took, and changes to `declared`. Absent while 0. */
  offersTaken?: number;
  declarations?: number;
  counters: Record<string, number>;
  /** Once prep has opened, if any is offered. `taken` is an offer's id. */
  challenges?: { offers: GoalSpec[]; taken: string | null };
}

/** A match with the content that it is played with. */
export interface Game {
  match: MatchState;
  content: Content;
}

/** One player's place in a game. Never stored. */
export interface PlayerContext extends Game {
  player: PlayerState;
  /** How many effects are running, one inside another. */
  depth: number;
  /** Prep-end effects are running, so the player can no longer act on what they give. */
  closingPrep: boolean;
}

export const isUntimed = ({ house }: Ruleset, seats: readonly { isBot: boolean }[]): boolean =>
  house.timers === 'off' || seats.filter(({ isBot }) => !isBot).length === 1;

export function identityOf({ playerId, seat, name, isBot, level }: Occupant): Occupant {
  return { playerId, seat, name, isBot, ...(level && { level }) };
}

export const isAlive = (player: PlayerState): boolean => player.out === null;

export const isPreparing = ({ phase }: MatchState): boolean =>
  phase === 'ROUND_START' || phase === 'SP_DRAFT' || phase === 'PREP';

export const living = (match: MatchState): PlayerState[] => match.players.filter(isAlive);

export function playerOf(match: MatchState, playerId: string): PlayerState {
  const player = match.players.find((candidate) => candidate.playerId === playerId);
  if (!player) throw new Error(`Nobody in the match has the id "${playerId}"`);
  return player;
}

export function playerContext({ match, content }: Game, player: PlayerState): PlayerContext {
  return { match, content, player, depth: 0, closingPrep: false };
}

export const livingContexts = (game: Game): PlayerContext[] =>
  living(game.match).map((player) => playerContext(game, player));

export function emptyTally(): RoundTally {
  return { spent: 0, refreshes: 0, artsUsed: 0, operatorsGained: 0, operatorsBought: [], counters: {} };
}
