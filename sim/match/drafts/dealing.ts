// Which cards a contingency shows.
import { isInShop } from '../../content.ts';
import { stageOf } from '../../custom-stage.ts';
import { fullRoundOf, roundOf } from '../../ruleset/index.ts';
import { OUTLAW, type BountyDef, type BountyKind, type Family, type TacticDef } from './choice-types.ts';
import { draw, drawSeveral, shuffled, streamOf, type Roll } from '../random.ts';
import { living, type Contingency, type DraftCard, type Game } from '../state.ts';
import { shopItemsInStock } from '../shop/stock.ts';
import { fitsStage } from '../../stage-routes.ts';

const DEALT = 6;
/** A supply holds items of so many tiers. */
const SUPPLY_TIERS = 4;
const CONTRACT_PAYS = [1, 1, 1, 2, 2, 3];
const HUNTS_PER_LIST = 6;

/** A tier, or the consumable that pays funds. */
type VaultSlot = number | 'funds';
const LATE_VAULT: readonly VaultSlot[] = [6, 6, 5, 'funds'];
const LATE_VAULT_EXTRAS: readonly { slot: VaultSlot; weight: number }[] = [
  { slot: 5, weight: 3 },
  { slot: 4, weight: 2 },
  { slot: 3, weight: 1 },
  { slot: 'funds', weight: 2 },
];

type Drawn = { id: string } | undefined;

const DEALERS: Record<Family, { kind: DraftCard['kind']; deal(game: Game, roll: Roll): Drawn[] }> = {
  supply: { kind: 'item', deal: dealSupply },
  shop: { kind: 'item', deal: dealVault },
  tactic: { kind: 'tactic', deal: dealTactics },
  bounty: { kind: 'bounty', deal: dealBounties },
};

/** Null in a round with none. A family that has no card to show yields to the round's others. */
export function dealContingency(game: Game): Pick<Contingency, 'family' | 'cards' | 'offers'> | null {
  const { match } = game;
  const roll = streamOf(match, 'drafts');
  const { contingency } = roundOf(match.ruleset, match.round);
  for (const { family } of drawSeveral(roll, contingency, contingency.length, ({ weight }) => weight)) {
    const { ownOffers } = match.ruleset;
    const deal = ownOffers
      ? dealToEach(game, roll, family, ownOffers.cards)
      : { cards: dealFamily(game, roll, family) };
    if (deal.cards.length > 0) return { family, ...deal };
  }
  return null;
}

/** Up to `count` different cards for each living player. */
function dealToEach(
  game: Game,
  roll: Roll,
  family: Family,
  count: number,
): Pick<Contingency, 'cards' | 'offers'> {
  const cards: DraftCard[] = [];
  const offers: Record<string, number[]> = {};
  for (const { playerId } of living(game.match)) {
    const own = dealAll(game, roll, family)
      .filter((card, _, all) => all.find(({ id }) => id === card.id) === card)
      .slice(0, count);
    offers[playerId] = own.map((_, index) => cards.length + index);
    cards.push(...own);
  }
  return { cards, offers };
}

export const dealFamily = (game: Game, roll: Roll, family: Family): DraftCard[] =>
  dealAll(game, roll, family).slice(0, game.match.ruleset.contingency.cardsShown);

function dealAll(game: Game, roll: Roll, family: Family): DraftCard[] {
  const dealer = DEALERS[family];
  const cards = dealer
    .deal(game, roll)
    .flatMap((drawn) => (drawn ? { kind: dealer.kind, id: drawn.id } : []));
  return shuffled(roll, cards);
}

export function bountiesOfKind({ content }: Game, kind: BountyKind): BountyDef[] {
  return [...content.bounties.values()].filter((bounty) => bounty.kind === kind);
}

const fullRoundIn = ({ match }: Game): number => fullRoundOf(match.ruleset, match.round);

const isLate = (game: Game): boolean => fullRoundIn(game) >= game.match.ruleset.contingency.lateRound;

const repeatedly = <T>(drawOne: () => T, count = DEALT): T[] => Array.from({ length: count }, drawOne);

function dealSupply(game: Game, roll: Roll): Drawn[] {
  const lowest = Math.floor(fullRoundIn(game) / game.match.ruleset.contingency.roundsPerSupplyTier);
  const items = shopItemsInStock(game).filter(({ tier }) => tier >= lowest && tier < lowest + SUPPLY_TIERS);
  return repeatedly(() => draw(roll, items));
}

function dealVault(game: Game, roll: Roll): Drawn[] {
  const items = shopItemsInStock(game);
  if (!isLate(game)) return repeatedly(() => draw(roll, items));
  const extras = repeatedly(
    () => draw(roll, LATE_VAULT_EXTRAS, ({ weight }) => weight)?.slot,
    DEALT - LATE_VAULT.length,
  );
  return [...LATE_VAULT, ...extras].map((slot) => {
    const fitting = items.filter(({ id, tier }) =>
      slot === 'funds' ? id === game.content.fundsItemId : tier === slot,
    );
    return draw(roll, fitting.length > 0 ? fitting : items);
  });
}

function dealTactics(game: Game, roll: Roll): Drawn[] {
  const tactics = [...game.content.tactics.values()].filter((tactic) => isOfUse(game, tactic));
  const late = isLate(game);
  return repeatedly(() => draw(roll, tactics, ({ lateWeight }) => (late ? lateWeight : 1)));
}

function isOfUse({ match, content }: Game, { bonds, terrain }: TacticDef): boolean {
  const { stageId, bannedOperators } = match.setup;
  const inPlay = (bondId: string): boolean =>
    !match.ruleset.offBonds.includes(bondId) &&
    [...content.operators.values()]
      .filter(isInShop)
      .some((operator) => operator.bonds.includes(bondId) && !bannedOperators.includes(operator.id));
  const stage = stageOf(content, stageId);
  return (
    (!bonds || bonds.some(inPlay)) &&
    (!terrain || living(match).some((player) => fitsStage(stage, player.terrain, terrain)))
  );
}

function dealBounties(game: Game, roll: Roll): Drawn[] {
  if (fullRoundIn(game) < game.match.ruleset.contingency.outlawRound)
    return drawByPay(roll, bountiesOfKind(game, 'contract'), CONTRACT_PAYS);
  if (!isLate(game)) {
    const pays = draw(roll, game.content.outlawLists, ({ weight }) => weight)?.pays ?? [];
    return [draw(roll, bountiesOfKind(game, 'pest')), ...drawByPay(roll, bountiesOfKind(game, OUTLAW), pays)];
  }
  const hunts = shuffled(roll, bountiesOfKind(game, 'hunt')).filter(
    (hunt, _, all) => all.find(({ faction }) => faction === hunt.faction) === hunt,
  );
  return [draw(roll, bountiesOfKind(game, 'giant')), ...hunts.slice(0, HUNTS_PER_LIST)];
}

/** Different cards. Where none is left that pays as much, one of those that come nearest stands in. */
function drawByPay(roll: Roll, bounties: readonly BountyDef[], pays: readonly number[]): Drawn[] {
  const rest = new Set(bounties);
  return pays.map((wanted) => {
    const gapOf = ({ pay }: BountyDef): number => Math.abs(pay - wanted);
    const least = Math.min(...[...rest].map(gapOf));
    const drawn = draw(roll, [...rest], (bounty) => Number(gapOf(bounty) === least));
    if (drawn) rest.delete(drawn);
    return drawn;
  });
}
