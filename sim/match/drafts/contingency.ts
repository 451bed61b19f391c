// The contingency draft: each living player takes one free card.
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
  type Contingency,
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
  return Object.keys(contingency?.picks ?? {}).length === 0 ? firstCardTurn : laterCardTurn;
}

export function cardPickerOf(match: MatchState): PlayerState | undefined {
  const { contingency } = match;
  return contingency?.order
    .map((playerId) => playerOf(match, playerId))
    .find((player) => isAlive(player) && contingency.picks[player.playerId] === undefined);
}

/** False once all have picked, or no card can be taken. */
export function awaitsCard(game: Game): boolean {
  const { contingency } = game.match;
  return !!contingency && !!cardPickerOf(game.match) && availableCards(game, contingency).length > 0;
}

export const isSoldOut = (game: Game, card: DraftCard): boolean =>
  card.kind === 'item' && !inStock(game, itemCard(card));

export function pickCard(ctx: PlayerContext, { idx }: Pick<IntentOf<'g.choice'>, 'idx'>): Outcome {
  const { match, player } = ctx;
  const { contingency } = match;
  if (!contingency) return 'WRONG_PHASE';
  if (contingency.picks[player.playerId] !== undefined) return 'ALREADY';
  if (cardPickerOf(match) !== player) return 'NOT_YOUR_TURN';
  const card = contingency.cards[idx];
  if (!card) return 'BAD_TARGET';
  if (!availableCards(ctx, contingency).includes(idx)) return 'SOLD_OUT';

  contingency.picks[player.playerId] = idx;
  match.step++;
  if (card.kind === 'item') acquire(ctx, itemCard(card));
  else if (card.kind === 'bounty') takeBounty(ctx, card.id);
  else playTactic(ctx, card.id);
  return 'OK';
}

export function timeOutCard(game: Game): void {
  const { match } = game;
  const picker = cardPickerOf(match);
  const idx = draw(
    streamOf(match, 'drafts'),
    match.contingency ? availableCards(game, match.contingency) : [],
  );
  if (picker && idx !== undefined) pickCard(playerContext(game, picker), { idx });
}

function availableCards(game: Game, { cards, picks }: Contingency): number[] {
  const taken = Object.values(picks);
  return cards.flatMap((card, idx) => (taken.includes(idx) || isSoldOut(game, card) ? [] : idx));
}

function playTactic(ctx: PlayerContext, id: string): void {
  const source = { kind: 'tactic', id } as const;
  const { team, effects } = lookup(ctx.content.tactics, id);
  const reached = team ? livingContexts(ctx) : [ctx];
  if (reached.length > 1) ticker(ctx, 'teamCard', { card: nameOfSource(ctx.content, source) });
  for (const each of reached) fireCard(each, source, effects, 'picked');
}
