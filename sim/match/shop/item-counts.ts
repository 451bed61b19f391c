// The counts that an item keeps for itself, such as the sales that it has seen. Their names end in its uid.
import type { PlayerState } from '../state.ts';

/** Moves an item's counts to another uid. Where two meet, the higher stays. */
export function moveItemCounts(player: PlayerState, itemId: string, fromUid: number, toUid: number): void {
  for (const counters of [player.counters, player.thisRound.counters]) {
    for (const [name, count] of Object.entries(counters)) {
      if (!name.startsWith(`item:${itemId}:`) || !name.endsWith(`:${fromUid}`)) continue;
      const moved = name.replace(/\d+$/, String(toUid));
      delete counters[name];
      counters[moved] = Math.max(count, counters[moved] ?? 0);
    }
  }
}
