// What an item is worth, and who should have it.
import { lookup, type ItemDef } from '../content.ts';
import { isItem, ITEM_SLOTS, piecesIn, wornBy } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { equipRefusal, isArt } from '../match/board/placement.ts';
import type { Card, Piece } from '../match/state.ts';
import { best, ownedOperators, recordOf, type BotView } from './bot-view.ts';
import { blocks, damageOf, heals, sturdinessOf, type Judge } from './team.ts';
import { usualThreat } from './threat.ts';

export function equipItem(botView: BotView, judge: Judge): Intent | null {
  const { own, content } = botView;
  for (const item of piecesIn([...own.temp, ...own.hand])) {
    if (!isItem(item) || isArt(content, item)) continue;
    const record = lookup(content.items, item.id);
    const wearers = wearersFor(botView, judge, record).filter(
      ({ uid }) => !equipRefusal(own, { itemUid: item.uid, targetUid: uid }, content),
    );
    const wearer = best(wearers, (piece) => fitOf(botView, record, piece))?.option;
    if (wearer) return { t: 'g.equip', itemUid: item.uid, targetUid: wearer.uid };
  }
  return null;
}

export function itemWorth(botView: BotView, judge: Judge, { id }: Pick<Card, 'id'>): number {
  const record = lookup(botView.content.items, id);
  const merges = ownedOperators(botView)
    .flatMap(wornBy)
    .some((item) => item.id === id && !item.golden);
  if (record.suits === 'spare' || (!merges && wearersFor(botView, judge, record).length === 0)) return 0;
  return record.consumable ? 0.5 + 0.6 * record.tier : 1.5 + 0.7 * record.tier;
}

function wearersFor(botView: BotView, { lineup }: Judge, { suits, consumable, art }: ItemDef): Piece[] {
  if (botView.caretaker && (consumable || art || suits === 'spare')) return [];
  const suited = {
    attacker: (piece: Piece) => lineup.includes(piece),
    blocker: (piece: Piece) => lineup.includes(piece) && blocks(recordOf(botView, piece)),
    healer: (piece: Piece) => lineup.includes(piece) && heals(recordOf(botView, piece)),
    spare: (piece: Piece) => !lineup.some(({ id }) => id === piece.id),
  }[suits ?? 'attacker'];
  return ownedOperators(botView).filter((piece) => suited(piece) && wornBy(piece).length < ITEM_SLOTS);
}

function fitOf(botView: BotView, { suits }: ItemDef, piece: Piece): number {
  if (suits === 'blocker') return sturdinessOf(botView, piece);
  if (suits) return piece.tier;
  return damageOf(recordOf(botView, piece), piece.golden, usualThreat(botView)) * (4 + piece.tier);
}
