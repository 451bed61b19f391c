import type { Dir, Placement } from '../grid.ts';
import type { Outfits } from './loadouts.ts';

export type MoveTarget =
  { area: 'board'; row: number; col: number; dir?: Dir } | { area: 'hand'; idx: number };

/** A whole board. An operator that it leaves out goes to the hand, and a summon to its stack. */
export interface Arrangement {
  board: (Placement & { uid: number })[];
  summons?: (Placement & { ownerUid: number; id: string })[];
  /** Pieces that then move to these slots, one after another. */
  hand?: { uid: number; idx: number }[];
}

/** What a seat can ask of a match. Humans and bots send the same. */
export type Intent =
  | { t: 'g.infoReady'; setupRevision?: number }
  | { t: 'room.loadout'; entries: Outfits['loadout']; ops?: Outfits['ops'] }
  // Only the room knows its host, who is connected and the time, so it checks those first.
  | { t: 'room.rerollSetup'; setupRevision: number }
  | { t: 'room.cancelReroll'; voteId: number }
  | { t: 'g.rerollVote'; voteId: number; agree: boolean }
  | { t: 'g.band'; bandId: string }
  | { t: 'g.bandSkip' }
  | { t: 'g.bandFocus'; bandId?: string | null }
  | { t: 'g.buy'; slot: number }
  | { t: 'g.refresh' }
  | { t: 'g.freeze' }
  | { t: 'g.levelUp' }
  | { t: 'g.sell'; uid: number }
  | { t: 'g.move'; uid: number; to: MoveTarget; dir?: Dir }
  | ({ t: 'g.arrange' } & Arrangement)
  | { t: 'g.equip'; itemUid: number; targetUid: number; replaceUid?: number }
  | { t: 'g.art'; itemUid: number; row: number; col: number; dir?: Dir }
  | { t: 'g.destroy'; uid: number }
  | { t: 'g.reward'; idx: number }
  /** With `choiceId` it answers the personal choice, and without it the contingency draft. */
  | { t: 'g.choice'; idx: number; choiceId?: string }
  /** Takes that offer in place of any other. Null takes none. */
  | { t: 'g.challenge'; id: string | null }
  | { t: 'g.offer'; uid: number; price: number }
  | { t: 'g.take'; offerId: number }
  | { t: 'g.withdraw'; offerId: number }
  /** In place of the last declaration. */
  | { t: 'g.declare'; bonds: string[]; wishes: string[] }
  | { t: 'g.ready'; ready: boolean }
  | { t: 'g.autoplay'; on: boolean }
  | { t: 'g.leave' };

export type IntentOf<Type extends Intent['t']> = Extract<Intent, { t: Type }>;

export const REFUSALS = [
  'WRONG_PHASE',
  'ELIMINATED',
  'NOT_YOUR_TURN',
  'ALREADY',
  'NO_FUNDS',
  'MAX_LEVEL',
  'SOLD_OUT',
  'HAND_FULL',
  'BOARD_FULL',
  'BAD_TILE',
  'TEMP_NOT_EMPTY',
  'BAD_TARGET',
  'NOT_TRADABLE',
  'BAD_PRICE',
  'OFFER_GONE',
  'ROUND_LIMIT',
] as const;
export type Refusal = (typeof REFUSALS)[number];

/** A refused intent has changed nothing. */
export type Outcome = 'OK' | Refusal;
