import { lookup, type EnemyDef } from '../content.ts';
import type { Field } from './field.ts';
import { emit } from './hooks.ts';
import { findTile, resumeRoute } from './movement.ts';
import { unitScope } from './scope.ts';
import { unitInfo } from './snapshot.ts';
import type { RouteSpec, SpawnSpec } from './spec.ts';
import { deriveStats } from './stats.ts';
import { ticksFor } from './time.ts';
import { Enemy, isCounted, type BaseStats, type Lineage } from './unit.ts';

const MAX_ENEMIES = 600;

export interface PendingSpawn {
  time: number;
  tick: number;
  record: EnemyDef;
  route: RouteSpec;
  lineage: Lineage;
}

export function scheduleSpawns(field: Field, spawns: readonly SpawnSpec[]): void {
  const pending = spawns.flatMap(({ enemyKey, routeIndex, count, interval, time, ...origin }) => {
    const route = field.routes[routeIndex];
    if (!route) throw new Error(`A spawn of ${enemyKey} names route ${routeIndex}, which does not exist`);
    const record = lookup(field.content.enemies, enemyKey);
    const lineage = { ...origin, scheduled: true, half: field.halfAt(route.start.col) };
    if (isCounted(origin.tag)) lineage.half.tally.total += count;
    return Array.from({ length: count }, (_, copy) => {
      const due = time + copy * interval;
      return { time: due, tick: ticksFor(due), record, route, lineage };
    });
  });
  field.pending = pending.sort((a, b) => a.time - b.time).reverse();
}

/** On a full field, due spawns wait for room. */
export function stepSpawns(field: Field): void {
  const { pending } = field;
  while (pending.length > 0 && field.enemiesAlive < MAX_ENEMIES) {
    const next = pending[pending.length - 1] as PendingSpawn;
    if (next.tick > field.tick) return;
    pending.pop();
    const { record, lineage, route } = next;
    const cell = field.cells.at(route.start.row, route.start.col);
    bringOn(new Enemy(field, record, baseStatsOf(field, record, lineage), lineage, route, cell));
  }
}

/** An enemy made by another carries on along its parent's route, or heads for the goal if that never ends. */
export function spawnOffspring(parent: Enemy, record: EnemyDef): void {
  const { field, cell, route } = parent;
  if (field.enemiesAlive >= MAX_ENEMIES) return;
  const { mods, sourcePlayerId, half } = parent.lineage;
  const lineage: Lineage = { mods, sourcePlayerId, half, scheduled: false };
  const onward = route.end
    ? route
    : { start: cell, steps: [], end: findTile(field, 'goal', cell, 'nearest') };
  const child = new Enemy(field, record, baseStatsOf(field, record, lineage), lineage, onward, cell);
  child.x = parent.x;
  child.y = parent.y;
  if (route.end) child.stepIndex = parent.stepIndex;
  bringOn(child);
}

function baseStatsOf({ spec, pool }: Field, record: EnemyDef, { mods, tag }: Lineage): BaseStats {
  const stats = { ...record.stats, ...spec.enemyOverrides[record.id] };
  return {
    hp: tag === 'boss' && pool ? pool.max : stats.hp * (record.hitCount ? 1 : mods.hp),
    atk: stats.atk * mods.atk,
    def: stats.def * mods.def,
    res: stats.res * mods.res,
    block: 0,
    speed: stats.speed * mods.speed,
    weight: stats.weight,
    attackTime: record.attackTime,
  };
}

function bringOn(enemy: Enemy): void {
  const { field } = enemy;
  enemy.alive = true;
  enemy.arrivals = 1;
  field.units.push(enemy);
  field.enemies.push(enemy);
  field.enemiesAlive++;
  enemy.cell.enemies.push(enemy);
  deriveStats(enemy);
  resumeRoute(enemy);

  field.visuals?.push(['spawn', unitInfo(enemy)]);
  const scope = unitScope(enemy);
  for (const ability of enemy.record.abilities) ability.install(scope);
  if (enemy.pooled && field.pool) enemy.hp = field.pool.hp;
  emit(field, 'enemySpawn', { source: null, target: enemy });
}
