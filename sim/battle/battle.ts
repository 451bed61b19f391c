import type { Content } from '../content.ts';
import { stepAllies } from './tick/ally-step.ts';
import { stepSummonTiles } from './units/summon-tiles.ts';
import { stepBuffs } from './units/buffs.ts';
import { defeat, leak, sweep } from './units/removal.ts';
import { stepDp, stepRedeploys } from './units/deployment.ts';
import { stepEnemies } from './tick/enemy-step.ts';
import { Field, type LeaderPool } from './field.ts';
import { watchGoals } from './goals.ts';
import { emit, NOBODY } from './tick/hooks.ts';
import { stepTraps } from './tick/zones.ts';
import { stepProjectiles } from './combat/projectiles.ts';
import type { EndReason } from './output/result-types.ts';
import { setUpField } from './tick/setup.ts';
import { stepSpawns } from './tick/spawns.ts';
import { fieldsOf, SAFETY_STOP_SECONDS, overtimeCost, type BattleSpec } from './spec.ts';
import { stepTerrain } from './tick/terrain.ts';
import { secondsOf, ticksFor } from './tick/time.ts';
import { runTimers } from './tick/timers.ts';
import type { Enemy } from './units/unit.ts';

/** One field, or the two fields of a leader round. */
export interface Battle {
  readonly spec: BattleSpec;
  readonly fields: readonly Field[];
  readonly pool: LeaderPool | null;
  readonly lastTick: number;
  /** Ticks run so far. */
  tick: number;
  /** Null while it runs. */
  reason: EndReason | null;
}

/** With `visual`, the battle also records what a renderer shows. That changes nothing else. */
export function createBattle(spec: BattleSpec, content: Content, { visual = false } = {}): Battle {
  const { boss, timeLimit } = spec;
  const pool = boss ? { hp: boss.poolHp, max: boss.poolMax, teamLp: boss.teamLp } : null;
  const fields = fieldsOf(spec).map((own) => {
    const field = new Field(spec, own, content, pool, visual);
    setUpField(field, own.spawns);
    watchGoals(field);
    return field;
  });
  const lastTick = ticksFor(Math.min(timeLimit ?? Infinity, SAFETY_STOP_SECONDS));
  return { spec, fields, pool, lastTick, tick: 0, reason: null };
}

/** Runs until the battle ends or `maxTicks` have run, and returns how many did. */
export function advanceBattle(battle: Battle, maxTicks: number): number {
  const start = battle.tick;
  while (!battle.reason && battle.tick - start < maxTicks) {
    stepBattle(battle);
  }
  return battle.tick - start;
}

export function forceEnd(battle: Battle): void {
  if (!battle.reason) end(battle, 'forced');
}

/** The pool and the team's LP of a leader round, overtime included. */
export function leaderState(battle: Battle): { hp: number; max: number; teamLp: number } | null {
  const { pool } = battle;
  return pool && { hp: pool.hp, max: pool.max, teamLp: teamLpLeft(battle, pool) };
}

function stepBattle(battle: Battle): void {
  const { fields } = battle;
  for (let index = 0; index < fields.length; index++) stepField(fields[index] as Field);
  battle.tick++;
  const reason = endReason(battle);
  if (reason) end(battle, reason);
}

function stepField(field: Field): void {
  runTimers(field);
  stepSpawns(field);
  stepDp(field);
  stepBuffs(field);
  stepEnemies(field);
  stepAllies(field);
  stepProjectiles(field);
  stepRedeploys(field);
  stepSummonTiles(field);
  if (field.pool) syncLeaders(field, field.pool);
  stepTerrain(field);
  stepTraps(field);
  emit(field, 'tick', NOBODY);
  sweep(field);
  field.tick++;
}

function syncLeaders(field: Field, pool: LeaderPool): void {
  for (const enemy of field.enemies) {
    if (!enemy.pooled) continue;
    enemy.hp = pool.hp;
    if (pool.hp < 1) defeat(enemy, null);
  }
}

function teamLpLeft({ tick }: Battle, pool: LeaderPool): number {
  return Math.max(0, pool.teamLp - overtimeCost(secondsOf(tick)));
}

function endReason(battle: Battle): EndReason | null {
  const { pool } = battle;
  if (pool ? pool.hp < 1 : battle.fields.every(isClear)) return 'cleared';
  if (pool && teamLpLeft(battle, pool) === 0) return 'forced';
  return battle.tick >= battle.lastTick ? 'timeout' : null;
}

const isClear = (field: Field): boolean => field.enemiesAlive === 0 && field.pending.length === 0;

/** A part that was made in battle, such as a shell in flight, is no enemy that got through. */
function leaksAtTimeOut({ alive, lineage: { tag, scheduled } }: Enemy): boolean {
  return alive && tag !== 'boss' && (scheduled || tag !== 'part');
}

function end(battle: Battle, reason: EndReason): void {
  battle.reason = reason;
  for (const field of battle.fields) {
    if (field.pool) syncLeaders(field, field.pool);
    if (reason === 'timeout') {
      for (const enemy of field.enemies) if (leaksAtTimeOut(enemy)) leak(enemy, enemy.lineage.half);
    }
    emit(field, 'battleEnd', NOBODY);
  }
}
