import { isInShop, type Content } from '#sim/content.ts';
import { fault } from './records.ts';

/** The shop alone must be able to fill each bond's highest tier. */
export function bondFaults({ bonds, operators }: Content): string[] {
  const sold = [...operators.values()].filter(isInShop);
  const hasHarmony = [...bonds.values()].some(({ harmony }) => harmony);
  return [...bonds.values()].flatMap(({ id, kind, counting, tiers }) => {
    const members =
      counting === 'elites' ? sold.length : sold.filter(({ bonds }) => bonds.includes(id)).length;
    const reach = members + (hasHarmony && kind === 'core' ? 1 : 0);
    const needed = Math.max(...tiers.map(({ count }) => count));
    return reach < needed
      ? [fault('bond', id, `its highest tier needs ${needed}, and its members in the shop reach ${reach}`)]
      : [];
  });
}
