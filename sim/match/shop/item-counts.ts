// The counts that an item keeps for itself, such as the sales that it has seen. Their names end in its uid.
import type { Piece, PlayerState } from '../state.ts';

/** Moves an item's counts to another uid. Where two meet, the higher stays. */
export function moveItemCounts(player: PlayerState, itemId: string, fromUid: number, toUid: number): void {
  const isOwn = (name: string): boolean => name.startsWith(`item:${itemId}:`) && name.endsWith(`:${fromUid}`);
  for (const keeper of [player, player.thisRound]) {
    const counters: Record<string, number> = {};
    for (const [name, count] of Object.entries(keeper.counters)) {
      const moved = isOwn(name) ? name.replace(/\d+$/, String(toUid)) : name;
      counters[moved] = Math.max(count, counters[moved] ?? 0);
    }
    keeper.counters = counters;
  }
}

/** A traded item's counts go with it, as do an operator's, so that a trade renews no limit. */
export function handOverCounts(seller: PlayerState, buyer: PlayerState, { kind, id, uid }: Piece): void {
  const source = `${kind === 'item' ? 'item' : 'operator'}:${id}:`;
  const isOwn = ([name]: [string, number]): boolean => name.startsWith(source) && name.endsWith(`:${uid}`);
  for (const [from, to] of [
    [seller, buyer],
    [seller.thisRound, buyer.thisRound],
  ] as const) {
    const counts = Object.entries(from.counters);
    Object.assign(to.counters, Object.fromEntries(counts.filter(isOwn)));
    from.counters = Object.fromEntries(counts.filter((count) => !isOwn(count)));
  }
}
