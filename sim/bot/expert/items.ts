// What the expert expects of an item or a gift, and who should have it.
import { lookup } from '../../content.ts';
import { isItem, ITEM_SLOTS, piecesIn, wornBy } from '../../match/board/holdings.ts';
import { equipRefusal, isArt } from '../../match/board/placement.ts';
import type { Intent } from '../../match/intents.ts';
import type { Card, Piece } from '../../match/state.ts';
import { best, ownedOperators, recordOf, type BotView } from '../bot-view.ts';
import type { ExpertJudge } from './judge.ts';
import { ANY_BOND, type Yield } from './ratings.ts';

/** In shares of the team's strength. */
const FUND_GAIN = 0.012;
/** Less is not worth destroying another item for. */
const LEAST_UPGRADE = 0.01;

export function yieldGain(
  { match }: BotView,
  { worthOf, lineup }: ExpertJudge,
  { layers, funds = 0 }: Yield,
): number {
  const fromLayers = layers ? worthOf(lineup, layers) / worthOf(lineup) - 1 : 0;
  return fromLayers + (match.round < match.lastRound ? funds * FUND_GAIN : 0);
}

interface Fitting {
  wearer: Piece;
  /** The item that it destroys. */
  replaceUid?: number;
}

/** For a card, or for a piece in the hand. Its score is the team's gain. */
export function bestFitting(
  botView: BotView,
  judge: ExpertJudge,
  { id, golden = false, uid }: Pick<Card, 'id'> & Partial<Piece>,
): { option: Fitting; score: number } | undefined {
  const { own, content, ratings } = botView;
  const { lineup, worthOf, powerOf, bondId } = judge;
  const { consumable, suits } = lookup(content.items, id);
  const bench = ownedOperators(botView).filter((piece) => !lineup.some((other) => other.id === piece.id));
  const fittings = (suits === 'spare' ? bench : lineup)
    .filter(
      (piece) => uid === undefined || !equipRefusal(own, { itemUid: uid, targetUid: piece.uid }, content),
    )
    .flatMap((wearer): Fitting[] =>
      wornBy(wearer).length < ITEM_SLOTS
        ? [{ wearer }]
        : wornBy(wearer).map((item) => ({ wearer, replaceUid: item.uid })),
    );
  const strength = worthOf(lineup);
  const { layers, funds, promotes, berths } = ratings?.items[id] ?? {};

  const gainOf = ({ wearer, replaceUid }: Fitting): number => {
    if (suits === 'spare') return wearer.tier / 1000;
    const kept = wornBy(wearer).filter((item) => item.uid !== replaceUid);
    const items = consumable || promotes ? kept : [...kept, { uid: 0, id, golden }];
    const fitted = { ...wearer, items, golden: wearer.golden || !!promotes };
    const { bonds } = recordOf(botView, wearer);
    const toBonds = layers && Object.fromEntries(bonds.map((each) => [each, layers[ANY_BOND] ?? 0]));
    // Many consumables bring a copy or a bondmate of their carrier.
    const gifts =
      yieldGain(botView, judge, { funds, layers: toBonds }) * (bondId && bonds.includes(bondId) ? 1.2 : 1);
    const berth = berths && own.deployCap < berths ? 1 / own.deployCap : 0;
    return worthOf(lineup.map((piece) => (piece === wearer ? fitted : piece))) / strength - 1 + gifts + berth;
  };
  const pick = best(
    fittings,
    (fitting) =>
      // What does nothing for damage leaves the slots of the strongest free.
      gainOf(fitting) -
      (fitting.replaceUid ? LEAST_UPGRADE : 0) -
      (consumable ? 0 : powerOf(fitting.wearer) / 1000),
  );
  return pick?.option.replaceUid && pick.score <= 0 ? undefined : pick;
}

export function equipAsExpert(botView: BotView, judge: ExpertJudge): Intent | null {
  const { own, content } = botView;
  for (const item of piecesIn([...own.temp, ...own.hand])) {
    const fitting = isItem(item) && !isArt(content, item) && bestFitting(botView, judge, item)?.option;
    if (!fitting) continue;
    const { wearer, ...replacing } = fitting;
    return { t: 'g.equip', itemUid: item.uid, targetUid: wearer.uid, ...replacing };
  }
  return null;
}
