import type { Refusal } from '#sim/match/intents.ts';
import type { ErrorCode, Request } from '#protocol/index.ts';

/** Why a request was turned down. A handler returns one before its first write. */
export interface Denial {
  code: ErrorCode;
  msg: string;
  detail?: string;
  retryAt?: number;
}

export const deny = (code: ErrorCode, msg: string): Denial => ({ code, msg });

export const MATCH_RUNNING = deny('ROOM_STARTED', 'The room is in a match.');

export const needsMatch = ({ t: type }: Request): Denial =>
  deny('WRONG_PHASE', `${type} needs a running match.`);

const REFUSAL_CAUSES: Record<Refusal, string> = {
  WRONG_PHASE: 'is not allowed in this phase, or while ready',
  ELIMINATED: 'needs a player who is still in the match',
  NOT_YOUR_TURN: 'came out of turn',
  ALREADY: 'has been done already',
  NO_FUNDS: 'costs more than the funds left',
  MAX_LEVEL: 'cannot raise the shop past its top level',
  SOLD_OUT: 'names a card that is sold or out of stock',
  HAND_FULL: 'needs a free hand slot',
  BOARD_FULL: 'would pass the deploy cap',
  BAD_TILE: 'names a tile on which the piece cannot stand',
  TEMP_NOT_EMPTY: 'needs the temp slots to be empty',
  BAD_TARGET: 'names a piece, slot, id or revision that it cannot act on',
  NOT_TRADABLE: 'names a piece that the market of this match does not take',
  BAD_PRICE: 'asks more than the shop does, or not the price that a traded piece came for',
  OFFER_GONE: 'names an offer that was taken or has ended',
  ROUND_LIMIT: 'has been done as often as one round allows',
};

export const denyIntent = (type: string, refusal: Refusal): Denial =>
  deny(refusal, `${type} ${REFUSAL_CAUSES[refusal]}.`);
