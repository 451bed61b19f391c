// What prep effects give, found by running them on a typical board in the middle of a match.
import { content as shipped } from '#data/index.ts';
import { ANY_BOND, total, type ItemRating, type Yield } from '#sim/bot/index.ts';
import { catalog, isInShop, lookup } from '#sim/content.ts';
import { announce, fireTrait } from '#sim/match/hooks.ts';
import { allPieces, applyIntent, isOperator, type Piece } from '#sim/match/index.ts';
import { playerContext, type PlayerContext } from '#sim/match/state.ts';
import { rollShop } from '#sim/match/shop/shop.ts';
import { nth } from '#sim/nth.ts';
import { inPrep, piecesOf, WAVE_ROUND, type Fighter } from './trial.ts';

/** One member makes any bond active, and no bond gives anything itself. Only the subject has a trait. */
function quietContent(subjectId: string | null): typeof shipped {
  const bonds = [...shipped.bonds.values()].map((bond) => ({ ...bond, tiers: [{ count: 1, effects: [] }] }));
  const operators = [...shipped.operators.values()].map((each) =>
    each.id === subjectId ? each : { ...each, normal: { ...each.normal, trait: [] } },
  );
  return { ...shipped, bonds: catalog(bonds), operators: catalog(operators) };
}

/** In funds. A gift is worth less than a card that was chosen. */
const PRICES = { operator: 1.5, elite: 6, item: 1.5, offer: 2, refresh: 0.8 };
const TYPICAL_OPERATOR = 'kedge';

/** The subject stands second in a row of bondmates. */
function typicalBoard(subject: Fighter, hasTrait: boolean): PlayerContext & { piece: Piece } {
  const { match, player } = inPrep(WAVE_ROUND);
  const [bondId = ''] = lookup(shipped.operators, subject.id).bonds;
  const mates = [...shipped.operators.values()]
    .filter((each) => isInShop(each) && each.id !== subject.id && each.bonds.includes(bondId))
    .filter((_, index) => index % 2 === 0)
    .map(({ id }) => ({ id, golden: false }));
  const pieces = piecesOf([...mates.slice(0, 1), subject, ...mates.slice(1, 3), ...mates.slice(0, 2)]);
  player.board = pieces
    .slice(0, -2)
    .map((piece, index) => ({ ...piece, row: index < 3 ? 9 : 10, col: 3 + index, dir: 'RIGHT' }));
  player.hand.splice(0, 2, ...pieces.slice(-2));
  player.shop.level = 4;
  Object.assign(player.thisRound, { spent: 11, refreshes: 2, operatorsGained: 2 });
  const ctx = playerContext({ match, content: quietContent(hasTrait ? subject.id : null) }, player);
  rollShop(ctx, () => false);
  return { ...ctx, piece: player.board.find(({ id }) => id === subject.id) ?? nth(pieces, 1) };
}

function wealthOf({ player }: PlayerContext): number {
  const priceOf = (piece: Piece): number =>
    isOperator(piece) ? PRICES[piece.golden ? 'elite' : 'operator'] : PRICES.item;
  return (
    player.funds +
    player.pendingFunds +
    PRICES.refresh * player.shop.freeRefreshes +
    PRICES.offer * player.offers.length +
    total(allPieces(player), priceOf)
  );
}

/** Layers of the named bonds keep their ids. */
export function asYield(gains: Record<string, number>, funds: number, named: readonly string[]): Yield {
  const layers: Record<string, number> = {};
  for (const [bondId, gain] of Object.entries(gains)) {
    if (named.includes(bondId)) layers[bondId] = gain;
    else layers[ANY_BOND] = Math.max(layers[ANY_BOND] ?? 0, gain);
  }
  return { ...(Object.keys(layers).length > 0 && { layers }), ...(funds > 0 && { funds }) };
}

function yieldOf(ctx: PlayerContext, named: readonly string[], run: () => void): Yield {
  const before = wealthOf(ctx);
  run();
  return asYield(ctx.player.layers, wealthOf(ctx) - before, named);
}

function passRounds(ctx: PlayerContext, from: number, to: number): void {
  for (ctx.match.round = from; ctx.match.round <= to; ctx.match.round++) {
    ctx.player.stats.gold += ctx.player.thisRound.spent;
    for (const event of ['roundStart', 'spend', 'prepEnd'] as const) announce(ctx, event);
  }
}

export function yieldOnGain(subject: Fighter): Yield {
  const ctx = typicalBoard(subject, true);
  return yieldOf(ctx, lookup(shipped.operators, subject.id).bonds, () => fireTrait(ctx, ctx.piece, 'gained'));
}

/** With the layers that its battle gave. */
export function yieldPerRound(subject: Fighter, fromBattle: Record<string, number>): Yield {
  const ctx = typicalBoard(subject, true);
  ctx.player.layers = { ...fromBattle };
  return yieldOf(ctx, lookup(shipped.operators, subject.id).bonds, () =>
    passRounds(ctx, WAVE_ROUND, WAVE_ROUND),
  );
}

/** Over the three rounds after it is given. */
export function yieldOfItem(id: string): Omit<ItemRating, 'damage' | 'guard'> {
  const ctx = typicalBoard({ id: TYPICAL_OPERATOR, golden: false }, false);
  const { match, content, player, piece } = ctx;
  const { deployCap } = player;
  const gifts = yieldOf(ctx, [], () => {
    player.hand[5] = { uid: 99, kind: 'item', id, golden: false, tier: lookup(content.items, id).tier };
    applyIntent(match, content, player.playerId, { t: 'g.equip', itemUid: 99, targetUid: piece.uid });
    passRounds(ctx, WAVE_ROUND, WAVE_ROUND + 2);
  });
  if (piece.golden) return { promotes: true };
  return player.deployCap > deployCap ? { berths: player.deployCap } : gifts;
}

export function yieldOfStrategy(id: string): Yield {
  const ctx = typicalBoard({ id: TYPICAL_OPERATOR, golden: false }, false);
  ctx.player.strategyId = id;
  return yieldOf(ctx, [], () => passRounds(ctx, 1, 13));
}
