import { isInShop, type Content, type OperatorDef } from '#sim/content.ts';

/** The members that a player can get: those of the shop, and those among `ownIds`. Lowest tier first. */
export function bondMembers(content: Content, bondId: string, ownIds: readonly string[] = []): OperatorDef[] {
  return [...content.operators.values()]
    .filter(
      (operator) => operator.bonds.includes(bondId) && (isInShop(operator) || ownIds.includes(operator.id)),
    )
    .sort((a, b) => a.tier - b.tier);
}
