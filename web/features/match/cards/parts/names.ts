import type { ItemDef } from '#sim/content.ts';
import { nameOf } from '#sim/text.ts';
import { t, word } from '#web/lib/text/wording.ts';

export function pieceName(kind: 'chess' | 'item', id: string, golden: boolean): string {
  const name = nameOf(kind === 'chess' ? 'operator' : 'item', id);
  return golden ? t(kind === 'chess' ? 'ui.card.elite' : 'ui.card.merged', { name }) : word(name);
}

export function itemUse({ art, consumable }: ItemDef): 'art' | 'consumable' | 'equipment' {
  return art ? 'art' : consumable ? 'consumable' : 'equipment';
}
