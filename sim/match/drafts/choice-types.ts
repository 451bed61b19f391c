// The cards of contingency drafts and personal choices: their content records, and how they are shown.
import type { Catalog, Faction } from '../../content.ts';
import type { Effect } from '../../effects/effect.ts';
import type { TerrainChange } from '../../terrain.ts';
import type { Text } from '../../text.ts';

/** `shop` is the vault. */
export const FAMILIES = ['supply', 'shop', 'tactic', 'bounty'] as const;
export type Family = (typeof FAMILIES)[number];

/** The kind of an outlaw, as it is sent and stored. It has nothing to do with a leader's champion. */
export const OUTLAW = 'champion';
export const BOUNTY_KINDS = ['contract', 'hunt', 'giant', OUTLAW, 'pest', 'drill'] as const;
export type BountyKind = (typeof BOUNTY_KINDS)[number];

export interface TacticDef {
  id: string;
  /** The name and icon that it shares with its variants. */
  series: string;
  /** It reaches every living player. */
  team: boolean;
  /** Its weight in the last contingency of the hard modes. Earlier draws are uniform. */
  lateWeight: number;
  /** It is drawn only if one of these is in play. */
  bonds?: readonly string[];
  /** It is drawn only if this fits the stage. */
  terrain?: TerrainChange;
  effects: readonly Effect[];
}

/** A drill pays for a perfect battle, and every other kind for the kill. */
export interface BountyDef {
  id: string;
  kind: BountyKind;
  /** The type of its enemy. */
  faction: Faction;
  enemy: string;
  count: number;
  pay: number;
  battles: number;
}

export interface OutlawList {
  weight: number;
  /** One outlaw for each. The pest joins every list. */
  pays: readonly number[];
}

export interface ContingencyContent {
  tactics: Catalog<TacticDef>;
  bounties: Catalog<BountyDef>;
  outlawLists: readonly OutlawList[];
  /** The consumable that pays funds, which a late vault always holds. */
  fundsItemId: string;
}

interface CardFace {
  id: string;
  name: Text;
  desc: Text;
}

export interface ItemChoice extends CardFace {
  kind: 'item';
  tier: number;
  soldOut?: boolean;
}

export interface TacticChoice extends CardFace {
  kind: 'tactic';
  series: string;
  team: boolean;
}

export interface BountyChoice extends CardFace {
  kind: 'bounty';
  bountyKind: BountyKind;
  enemyKey: string;
  count: number;
  pay: number;
  payout: 'kill' | 'perfect';
  battles: number;
}

export type ChoiceCard = ItemChoice | TacticChoice | BountyChoice;

/** What the strategy draft and a contingency have in common. */
export interface Turns {
  order: string[];
  /** Whose turn it is. Null if all pick at once. */
  turn: string | null;
  turnDeadline: number;
  turnSeconds: number;
  untimed: boolean;
}

export interface ContingencyView extends Turns {
  family: Family;
  cards: ChoiceCard[];
  /** The index of the card that each player took. */
  picks: Record<string, number>;
  /** If all pick at once: the indexes of each living player's own cards. */
  offers?: Record<string, number[]>;
}

export interface PersonalChoiceView {
  id: string;
  round: number;
  sourceItemId: string;
  cards: BountyChoice[];
}
