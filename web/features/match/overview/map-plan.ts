// Which field each player's map shows, and how much of it.
import { fieldsOf } from '#sim/battle/index.ts';
import type { Side } from '#sim/grid.ts';
import type { OverviewBattle } from '#web/lib/battle/overview.ts';

export interface MapPlan {
  battle: OverviewBattle;
  fieldId: string;
  /** Null for the map of the field on screen, which shows both halves. */
  half: Side | null;
}

/** Null for one who is not fighting, and under other rules than the page's, which would give another battle. */
export function mapPlanOf(
  battles: readonly OverviewBattle[],
  rules: string,
  { playerId, onScreen }: { playerId: string; onScreen: boolean },
): MapPlan | null {
  for (const battle of battles) {
    if (battle.spec.rules !== rules) continue;
    for (const { fieldId, players } of fieldsOf(battle.spec)) {
      const side = players.find((player) => player.playerId === playerId)?.side;
      // Everyone watches a unite, whether or not they help in it.
      if (onScreen && (side || battle.spec.kind === 'unite')) return { battle, fieldId, half: null };
      if (side) return { battle, fieldId, half: side };
    }
  }
  return null;
}
