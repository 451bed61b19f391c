import { lookup, type Content, type OperatorDef, type StrategyDef } from '../content.ts';
import { allPieces, isOperator } from '../match/board/holdings.ts';
import type { Ground } from '../match/board/placement.ts';
import type { Piece } from '../match/state.ts';
import type { PrivateView, PublicView } from '../match/views/view-types.ts';
import { fullRoundOf, type Ruleset } from '../ruleset/index.ts';
import type { BotStyle } from './style.ts';

/** All that a bot knows: what a human in its seat would see. */
export interface BotView extends BotStyle {
  match: PublicView;
  own: PrivateView;
  ruleset: Ruleset;
  content: Content;
}

/** The part of it that says where pieces should stand. */
export interface LayoutView extends Omit<BotView, 'own'> {
  own: Pick<PrivateView, 'playerId' | 'board' | 'terrain' | 'nextEnemies'>;
}

/** A caretaker cannot sell to make room, so it keeps this many hand slots free for gifts and rewards. */
const CARETAKER_FREE_SLOTS = 2;

export const isShortOfRoom = ({ own, caretaker }: BotView): boolean =>
  own.hand.filter((piece) => piece === null).length <= (caretaker ? CARETAKER_FREE_SLOTS : 0);

export const recordOf = ({ content }: LayoutView, { id }: { id: string }): OperatorDef =>
  lookup(content.operators, id);

export const groundOf = ({ match, own, content }: LayoutView): Ground => ({
  content,
  stageId: match.stageId,
  terrain: own.terrain,
});

export const leaderIdOf = ({ match }: LayoutView): string =>
  (match.round > match.lastRound && match.hiddenBossId) || match.bossId;

/** How far the match has come, in rounds of the full format. Funds and enemies grow by those. */
export const fullRoundNow = ({ match, ruleset }: LayoutView): number => fullRoundOf(ruleset, match.round);

export function strategiesOnOffer({ match, own, content }: BotView): StrategyDef[] {
  const offers = match.draft?.offers?.[own.playerId];
  const taken = Object.values(match.draft?.picks ?? {});
  return [...content.strategies.values()].filter(({ id }) => offers?.includes(id) ?? !taken.includes(id));
}

export const layersOf = ({ own }: BotView, id: string): number =>
  own.bonds.find(({ bondId }) => bondId === id)?.layers ?? 0;

export const isOnOffer = ({ match }: BotView, piece: Piece): boolean =>
  match.market.some(({ uid }) => uid === piece.uid);

/** Without those that it has offered to a teammate. By uid, so that moving them changes no decision. */
export function ownedOperators(botView: BotView): Piece[] {
  return allPieces(botView.own)
    .filter((piece) => isOperator(piece) && !isOnOffer(botView, piece))
    .sort((a, b) => a.uid - b.uid);
}

/** How many different members of each bond it owns, on the board or not. */
export function ownedMembers(botView: BotView): Map<string, number> {
  const members = new Map<string, number>();
  for (const { bonds } of new Set(ownedOperators(botView).map((piece) => recordOf(botView, piece))))
    for (const id of bonds) members.set(id, (members.get(id) ?? 0) + 1);
  return members;
}

/** The first of the highest scorers. */
export function best<T>(
  options: readonly T[],
  scoreOf: (option: T) => number,
): { option: T; score: number } | undefined {
  let leader: { option: T; score: number } | undefined;
  for (const option of options) {
    const score = scoreOf(option);
    if (!leader || score > leader.score) leader = { option, score };
  }
  return leader;
}

export function total<T>(items: readonly T[], amountOf: (item: T) => number): number {
  return items.reduce((sum, item) => sum + amountOf(item), 0);
}
