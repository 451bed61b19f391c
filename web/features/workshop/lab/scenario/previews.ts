// A scenario's enemies as they wait before the battle.
import type { BattleSpec, LinkedSpec } from '#sim/battle/index.ts';
import type { Content } from '#sim/content.ts';
import { enemySheet } from '#web/features/codex/base-stats.ts';
import type { StatSheet } from '#web/features/match/cards/parts/stat-lines.ts';

/** How many of each, in the order of their first arrival. */
export function headcounts({ spawns }: LinkedSpec): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { enemyKey, count } of spawns) counts.set(enemyKey, (counts.get(enemyKey) ?? 0) + count);
  return counts;
}

/** As the field first sends it. */
export function waitingSheet(content: Content, spec: BattleSpec, field: LinkedSpec, id: string): StatSheet {
  const spawn = field.spawns.find(({ enemyKey }) => enemyKey === id);
  const pool = spawn?.tag === 'boss' ? spec.boss?.poolMax : undefined;
  return enemySheet(content, id, spawn && { mods: spawn.mods, pool, overrides: spec.enemyOverrides[id] });
}
