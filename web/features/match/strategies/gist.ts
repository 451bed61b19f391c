import { lookup, type Content } from '#sim/content.ts';
import { nameOf, text, type Text } from '#sim/text.ts';

/** What a strategy is for, in a line. It gives no number, so tuning cannot make it wrong. */
export function gistOf({ strategies }: Content, id: string): Text {
  const { bond } = lookup(strategies, id);
  return text(`ui.strategies.gist.${id}`, bond ? { bond: nameOf('bond', bond) } : {});
}
