// The counts that an item keeps for itself, such as the sales that it has seen. Their names end in its uid.
import type { PlayerState } from '../state.ts';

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
