// Scenes in which a shipped enemy meets dummies.
import { test } from 'vitest';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { applyStatus } from '#sim/battle/units/statuses.ts';
import { dummyOperator, scenario } from '#test/fixtures/scenario.ts';

export const POOL = 1e6;
/** Enough to kill any enemy but a leader. */
export const BLOW = 1e5;

/** Two tests of an ability that Silence turns off. */
export function silenceable(title, run) {
  test(title, () => run(false));
  test(`${title}, but not while silenced`, () => run(true));
}

/** An operator that outlasts any scene, and does not attack. */
export const post = (row, col, stats = {}) => ({ def: dummyOperator({ hp: 1e6, ...stats }), at: [row, col] });

/** An enemy that never walks. */
export const still = (def, row, col) => ({ def, at: [row, col], mods: { speed: 0 } });

function watch(scene) {
  const blows = scene.record('damaged', ({ target, amount }) => [target, Math.round(amount * 100) / 100]);
  scene.run(1);
  return {
    ...scene,
    enemy: scene.enemies[0],
    ally: scene.operators[0],
    /** Each amount of damage that a unit has taken. */
    takenBy: (unit) => blows.filter(([target]) => target === unit).map(([, amount]) => amount),
    living: () => scene.field.enemies.filter(({ alive }) => alive),
    livingIds: () => scene.field.enemies.filter(({ alive }) => alive).map(({ defId }) => defId),
    silence: (unit, seconds = 1000) => applyStatus(null, unit, 'silence', seconds),
    /** The HP that one blow takes from an enemy, or from the pool. */
    hit(target, amount = 1000, type = 'true', from = scene.operators[0]) {
      const holder = scene.battle.pool ?? target;
      const before = holder.hp;
      dealDamage(from, target, amount, type, 'effect');
      return Math.round((before - holder.hp) * 100) / 100;
    },
  };
}

/** After the first tick. By default the enemy stands on (9,5), where the first operator blocks it. */
export function meet(id, { operators = [post(9, 5)], others = [], enemy = still(id, 9, 5), ...rest } = {}) {
  return watch(scenario({ operators, enemies: [enemy, ...others], ...rest }));
}

/** A leader on (3,10) and its parts, after the first tick. Board row 9 is field row 2. */
export function confront(id, operators, parts = [], { poolHp = POOL, poolMax = POOL, ...rest } = {}) {
  const standing = (def, at, tag) => ({ def, at, tag, end: null });
  const enemies = [standing(id, [3, 10], 'boss'), ...parts.map(([def, at]) => standing(def, at, 'part'))];
  const boss = { poolHp, poolMax, teamLp: 1000 };
  return watch(scenario({ kind: 'boss', ends: true, boss, operators, enemies, ...rest }));
}
