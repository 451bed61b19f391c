// The cards of a contingency or a personal choice, in words.
import { lookup, type Content } from '../../content.ts';
import { describeAll } from '../../effects/effect.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { payoutOf } from '../rounds/bounties.ts';
import type {
  BountyChoice,
  BountyDef,
  ChoiceCard,
  ContingencyView,
  PersonalChoiceView,
} from '../drafts/choice-types.ts';
import { cardPickerOf, cardTurnSeconds, isSoldOut } from '../drafts/contingency.ts';
import { nameOfSource } from '../notices.ts';
import { living, type Contingency, type DraftCard, type Game, type PlayerContext } from '../state.ts';

export function paragraph([first, ...rest]: Text[]): Text {
  if (!first) return text('match.noEffect');
  return rest.length === 0 ? first : text('match.sentences', { first, rest: paragraph(rest) });
}

export function contingencyView(
  game: Game,
  { family, cards, order, picks, offers }: Contingency,
  deadline: number,
): ContingencyView {
  const { match, content } = game;
  const taken = Object.values(picks);
  return {
    family,
    cards: cards.map((card, idx) => ({
      ...choiceCard(content, card),
      ...(!taken.includes(idx) && isSoldOut(game, card) && { soldOut: true }),
    })),
    order: [...order],
    turn: cardPickerOf(match)?.playerId ?? null,
    picks: { ...picks },
    ...(offers && {
      offers: Object.fromEntries(
        living(match).map(({ playerId }) => [playerId, [...(offers[playerId] ?? [])]]),
      ),
    }),
    turnDeadline: deadline,
    turnSeconds: match.untimed ? 0 : cardTurnSeconds(match),
    untimed: match.untimed,
  };
}

export function personalChoiceView({ match, content, player }: PlayerContext): PersonalChoiceView | null {
  if (!player.choice) return null;
  const { id, sourceItemId, bountyIds } = player.choice;
  return { id, round: match.round, sourceItemId, cards: bountyIds.map((each) => bountyCard(content, each)) };
}

export function choiceCard(content: Content, { kind, id }: DraftCard): ChoiceCard {
  if (kind === 'bounty') return bountyCard(content, id);
  const name = nameOfSource(content, { kind, id });
  if (kind === 'item') {
    const { normal, tier } = lookup(content.items, id);
    return { kind, id, name, desc: paragraph(describeAll(normal)), tier };
  }
  const { effects, series, team } = lookup(content.tactics, id);
  const desc = paragraph([...describeAll(effects), ...(team ? [text('match.teamCard')] : [])]);
  return { kind, id, name, desc, series, team };
}

/** What it does in each battle. */
export function describeBounty(bounty: BountyDef): Text {
  const { enemy, count, pay } = bounty;
  return paragraph([
    text('match.bounty.adds', { count, enemy: nameOf('enemy', enemy) }),
    pay > 0 ? text(`match.bounty.pays.${payoutOf(bounty)}`, { count: pay }) : text('match.bounty.unpaid'),
  ]);
}

function bountyCard(content: Content, id: string): BountyChoice {
  const bounty = lookup(content.bounties, id);
  const { kind, enemy, count, pay, battles } = bounty;
  return {
    kind: 'bounty',
    id,
    name: nameOfSource(content, { kind: 'bounty', id }),
    desc: text('prep.lasts.battles', { count: battles, effect: describeBounty(bounty) }),
    ...{ bountyKind: kind, enemyKey: enemy, count, pay, payout: payoutOf(bounty), battles },
  };
}
