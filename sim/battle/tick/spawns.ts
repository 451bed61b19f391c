import { lookup, type EnemyDef } from '../../content.ts';
import { applyBuff } from '../units/buffs.ts';
import type { Field } from '../field.ts';
import { ROOTED, UNBLOCKABLE } from '../units/flags.ts';
import { emit } from './hooks.ts';
import { enterCell, findTile, resumeRoute } from '../movement/walking.ts';
import { unitScope } from './scope.ts';
import { unitInfo } from '../output/snapshot.ts';
import type { RouteSpec, SpawnSpec } from '../spec.ts';
import { deriveStats } from '../units/stats.ts';
import { ticksFor } from './time.ts';
import { Enemy, isCounted, type BaseStats, type Lineage } from '../units/unit.ts';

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
    bringOn(createEnemy(field, next.record, next.lineage, next.route));
  }
}

export interface OffspringOptions {
  tag?: 'part';
  /** It starts at the start of this route, not where its parent is. */
  route?: RouteSpec;
}

/** An enemy made by another carries on along its parent's route, or heads for the goal if that never ends. */
export function spawnOffspring(
  parent: Enemy,
  record: EnemyDef,
  { tag, route }: OffspringOptions = {},
): Enemy | null {
  const { field, cell } = parent;
  if (field.enemiesAlive >= MAX_ENEMIES) return null;
  const { mods, sourcePlayerId, half } = parent.lineage;
  const lineage: Lineage = { mods, sourcePlayerId, half, tag, scheduled: false };
  if (route) return bringOn(createEnemy(field, record, lineage, route));
  const toGoal = { start: cell, steps: [], end: findTile(field, 'goal', cell, 'nearest') };
  return bringOn(createInPlaceOf(parent, record, lineage, parent.route.end ? parent.route : toGoal));
}

function createEnemy(
  field: Field,
  record: EnemyDef,
  lineage: Lineage,
  route: RouteSpec,
  { row, col } = route.start,
): Enemy {
  return new Enemy(
    field,
    record,
    baseStatsOf(field, record, lineage),
    lineage,
    route,
    field.cells.at(row, col),
  );
}

/** A new enemy where another stands, and as far along if their route is the same. */
export function createInPlaceOf(other: Enemy, record: EnemyDef, lineage: Lineage, route: RouteSpec): Enemy {
  const enemy = createEnemy(other.field, record, lineage, route, other.cell);
  enemy.x = other.x;
  enemy.y = other.y;
  if (route === other.route) {
    enemy.stepIndex = other.stepIndex;
    enemy.waitTicks = other.waitTicks;
    enemy.hidden = other.hidden;
  }
  return enemy;
}

function baseStatsOf({ spec, pool }: Field, record: EnemyDef, { mods, tag }: Lineage): BaseStats {
  const overrides = spec.enemyOverrides[record.id];
  const stats = overrides ? { ...record.stats, ...overrides } : record.stats;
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

export function bringOn(enemy: Enemy): Enemy {
  const { field } = enemy;
  enemy.alive = true;
  enemy.arrivals = 1;
  field.units.push(enemy);
  field.enemies.push(enemy);
  field.census = null;
  field.enemiesAlive++;
  field.woundedEnemies = null;
  enterCell(enemy);
  deriveStats(enemy);
  field.origins?.enter({ kind: 'enemy', id: enemy.defId, holder: enemy });
  if (enemy.huge) applyBuff(enemy, { key: 'huge', flags: ROOTED | UNBLOCKABLE, persistent: true });
  resumeRoute(enemy);

  field.visuals?.push(['spawn', unitInfo(enemy)]);
  const scope = unitScope(enemy);
  for (const ability of enemy.record.abilities) ability.install(scope);
  field.origins?.leave();
  if (enemy.pooled && field.pool) enemy.hp = field.pool.hp;
  emit(field, 'enemySpawn', { source: null, target: enemy });
  return enemy;
}
