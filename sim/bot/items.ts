// What an item is worth, and who should have it.
import { lookup, type ItemDef } from '../content.ts';
import { isItem, ITEM_SLOTS, piecesIn, wornBy } from '../match/board/holdings.ts';
import type { Intent } from '../match/intents.ts';
import { equipRefusal, isArt } from '../match/board/placement.ts';
import type { Card, Piece } from '../match/state.ts';
import { best, ownedOperators, recordOf, type Outlook } from './bot-view.ts';
import { blocks, damageOf, heals, sturdinessOf, type Judge } from './team.ts';
import { usualThreat } from './threat.ts';

export function equipItem(outlook: Outlook, judge: Judge): Intent | null {
  const { own, content } = outlook;
  for (const item of piecesIn([...own.temp, ...own.hand])) {
    if (!isItem(item) || isArt(content, item)) continue;
    const record = lookup(content.items, item.id);
    const wearers = wearersFor(outlook, judge, record).filter(
      ({ uid }) => !equipRefusal(own, { itemUid: item.uid, targetUid: uid }, content),
    );
    const wearer = best(wearers, (piece) => fitOf(outlook, record, piece))?.option;
    if (wearer) return { t: 'g.equip', itemUid: item.uid, targetUid: wearer.uid };
  }
  return null;
}

export function itemWorth(outlook: Outlook, judge: Judge, { id }: Pick<Card, 'id'>): number {
  const record = lookup(outlook.content.items, id);
  const merges = ownedOperators(outlook)
    .flatMap(wornBy)
    .some((item) => item.id === id && !item.golden);
  if (record.suits === 'spare' || (!merges && wearersFor(outlook, judge, record).length === 0)) return 0;
  return record.consumable ? 0.5 + 0.6 * record.tier : 1.5 + 0.7 * record.tier;
}

function wearersFor(outlook: Outlook, { lineup }: Judge, { suits, consumable, art }: ItemDef): Piece[] {
  if (outlook.caretaker && (consumable || art || suits === 'spare')) return [];
  const suited = {
    attacker: (piece: Piece) => lineup.includes(piece),
    blocker: (piece: Piece) => lineup.includes(piece) && blocks(recordOf(outlook, piece)),
    healer: (piece: Piece) => lineup.includes(piece) && heals(recordOf(outlook, piece)),
    spare: (piece: Piece) => !lineup.some(({ id }) => id === piece.id),
  }[suits ?? 'attacker'];
  return ownedOperators(outlook).filter((piece) => suited(piece) && wornBy(piece).length < ITEM_SLOTS);
}

function fitOf(outlook: Outlook, { suits }: ItemDef, piece: Piece): number {
  if (suits === 'blocker') return sturdinessOf(outlook, piece);
  if (suits) return piece.tier;
  return damageOf(recordOf(outlook, piece), piece.golden, usualThreat(outlook)) * (4 + piece.tier);
}
