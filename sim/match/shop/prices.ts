import { lookup, type Content } from '../../content.ts';
import { nth } from '../../nth.ts';
import type { Ruleset } from '../../ruleset/index.ts';
import { isOperator } from '../board/holdings.ts';
import type { Card } from '../state.ts';

/** `tier` is that of an operator's custom slot. */
export function basePriceOf(content: Content, { shopRules }: Ruleset, card: Card, tier?: number): number {
  return isOperator(card)
    ? nth(shopRules.operatorPrices, tier ?? lookup(content.operators, card.id).tier)
    : lookup(content.items, card.id).price;
}
