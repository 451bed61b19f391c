// The contingency draft: each living player takes one free card, in turn or all at once.
import { lookup } from '../../content.ts';
import { takeBounty } from '../rounds/bounties.ts';
import { dealContingency } from './dealing.ts';
import { drawOrder } from './strategy-draft.ts';
import { acquire } from '../shop/gains.ts';
import { fireCard } from '../hooks.ts';
import type { IntentOf, Outcome } from '../intents.ts';
import { nameOfSource, ticker } from '../notices.ts';
import { draw, streamOf } from '../random.ts';
import {
  isAlive,
  livingContexts,
  playerOf,
  playerContext,
  type DraftCard,
  type Game,
  type MatchState,
  type PlayerState,
  type PlayerContext,
} from '../state.ts';
import { inStock, itemCard } from '../shop/stock.ts';

export function openContingency(game: Game): void {
  const deal = dealContingency(game);
  game.match.contingency = deal && { ...deal, order: drawOrder(game.match), picks: {} };
}

export function cardTurnSeconds({ contingency, ruleset }: MatchState): number {
  const { firstCardTurn, laterCardTurn } = ruleset.timers;
  const isFirst = contingency?.offers || Object.keys(contingency?.picks ?? {}).length === 0;
  return isFirst ? firstCardTurn : laterCardTurn;
}

/** Whose turn it is. Nobody's if all pick at once. */
export const cardPickerOf = (match: MatchState): PlayerState | undefined =>
  match.contingency?.offers ? undefined : yetToPick(match)[0];

/** Those who may take a card now, and have one to take. */
export function cardPickersOf(game: Game): PlayerState[] {
  const waiting = yetToPick(game.match);
  const pickers = game.match.contingency?.offers ? waiting : waiting.slice(0, 1);
  return pickers.filter((player) => availableCards(game, player).length > 0);
}

/** False once all have picked, or no card can be taken. */
export const awaitsCard = (game: Game): boolean => cardPickersOf(game).length > 0;

export const isSoldOut = (game: Game, card: DraftCard): boolean =>
  card.kind === 'item' && !inStock(game, itemCard(card));

/** `place` counts among the player's own offers if each has some, and otherwise among all the cards. */
export function pickCard(ctx: PlayerContext, { idx: place }: Pick<IntentOf<'g.choice'>, 'idx'>): Outcome {
  const { match, player } = ctx;
  const { contingency } = match;
  if (!contingency) return 'WRONG_PHASE';
  if (contingency.picks[player.playerId] !== undefined) return 'ALREADY';
  const { offers } = contingency;
  if (!offers && cardPickerOf(match) !== player) return 'NOT_YOUR_TURN';
  const idx = offers ? (offers[player.playerId]?.[place] ?? -1) : place;
  const card = contingency.cards[idx];
  if (!card) return 'BAD_TARGET';
  if (!availableCards(ctx, player).includes(idx)) return 'SOLD_OUT';

  contingency.picks[player.playerId] = idx;
  // Those who pick at once share one wait.
  if (!offers) match.step++;
  if (card.kind === 'item') acquire(ctx, itemCard(card));
  else if (card.kind === 'bounty') takeBounty(ctx, card.id);
  else playTactic(ctx, card.id);
  return 'OK';
}

export function timeOutCard(game: Game): void {
  for (const picker of cardPickersOf(game)) {
    const idx = draw(streamOf(game.match, 'drafts'), availableCards(game, picker));
    if (idx === undefined) continue;
    const own = game.match.contingency?.offers?.[picker.playerId];
    pickCard(playerContext(game, picker), { idx: own?.indexOf(idx) ?? idx });
  }
}

function yetToPick(match: MatchState): PlayerState[] {
  const { order = [], picks = {} } = match.contingency ?? {};
  return order
    .map((playerId) => playerOf(match, playerId))
    .filter((player) => isAlive(player) && picks[player.playerId] === undefined);
}

function availableCards(game: Game, { playerId }: PlayerState): number[] {
  const { cards = [], picks = {}, offers } = game.match.contingency ?? {};
  const taken = Object.values(picks);
  const isOpen = (idx: number): boolean =>
    offers ? !!offers[playerId]?.includes(idx) : !taken.includes(idx);
  return cards.flatMap((card, idx) => (isOpen(idx) && !isSoldOut(game, card) ? idx : []));
}

function playTactic(ctx: PlayerContext, id: string): void {
  const source = { kind: 'tactic', id } as const;
  const { team, effects } = lookup(ctx.content.tactics, id);
  const reached = team ? livingContexts(ctx) : [ctx];
  if (reached.length > 1) ticker(ctx, 'teamCard', { card: nameOfSource(ctx.content, source) });
  for (const each of reached) fireCard(each, source, effects, 'picked');
}
