// A scenario's enemies as they wait before the battle.
import type { BattleSpec, LinkedSpec } from '#sim/battle/index.ts';
import { lookup, type Content } from '#sim/content.ts';
import { fieldToBoard, UPPER_GATE } from '#sim/grid.ts';
import type { EnemyPreview } from '#sim/match/index.ts';
import { nth } from '#sim/nth.ts';
import { enemySheet } from '#web/features/codex/base-stats.ts';
import type { StatSheet } from '#web/features/match/cards/parts/stat-lines.ts';

export function previewsOf({ kind }: BattleSpec, { spawns, routes }: LinkedSpec): EnemyPreview[] {
  return spawns.map(({ enemyKey, count, tag = null, routeIndex }) => {
    const { start } = nth(routes, routeIndex + 1);
    const gate =
      fieldToBoard({ ...start, dir: 'RIGHT' }, kind, 'L').row === UPPER_GATE.row ? 'upper' : 'lower';
    return { enemyKey, count, tag, gate, ...(tag === 'boss' && { start: [start.row, start.col] }) };
  });
}

/** How many of each, in the order of their first arrival. */
export function headcounts({ spawns }: LinkedSpec): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { enemyKey, count } of spawns) counts.set(enemyKey, (counts.get(enemyKey) ?? 0) + count);
  return counts;
}

/** As the field first sends it. */
export function waitingSheet(content: Content, spec: BattleSpec, field: LinkedSpec, id: string): StatSheet {
  const sheet = enemySheet(content, id);
  const spawn = field.spawns.find(({ enemyKey }) => enemyKey === id);
  if (!spawn) return sheet;
  const { stats, hitCount } = lookup(content.enemies, id);
  const { hp, atk, def, res, speed } = { ...stats, ...spec.enemyOverrides[id] };
  const { mods, tag } = spawn;
  const base = {
    ...sheet.base,
    maxHp: tag === 'boss' && spec.boss ? spec.boss.poolMax : hp * (hitCount ? 1 : mods.hp),
    ...{ atk: atk * mods.atk, def: def * mods.def, res: res * mods.res, moveSpeed: speed * mods.speed },
  };
  return { ...base, base };
}
