import type { AttackDef } from '../combat/attack-def.ts';
import { performAttack } from '../combat/attacks.ts';
import { checkBlock } from '../movement/blocking.ts';
import type { Field } from '../field.ts';
import { DISARMED, PALSIED, ROOTED, STUNNED, TREMBLING } from '../units/flags.ts';
import { emit } from './hooks.ts';
import { advanceOneTick } from '../movement/walking.ts';
import { shedPalsy } from '../units/statuses.ts';
import { enemyHasTarget, pickForEnemy } from '../combat/targeting.ts';
import type { Enemy } from '../units/unit.ts';

/** Each enemy in turn: cooldown, attack, block check, move, block check. */
export function stepEnemies(field: Field): void {
  const { enemies } = field;
  field.woundedEnemies = null;
  for (let index = 0, count = enemies.length; index < count; index++) {
    const enemy = enemies[index] as Enemy;
    if (!enemy.alive) continue;
    if (enemy.flags & STUNNED) {
      enemy.windingUp = false;
      enemy.standTicks = 0;
      checkBlock(enemy);
      continue;
    }
    if (enemy.cooldown > 0) enemy.cooldown--;
    if (enemy.attack && enemy.cooldown <= enemy.windUpTicks) stepAttack(enemy, enemy.attack);
    if (enemy.alive) stepMove(enemy);
  }
}

export function isStanding(enemy: Enemy): boolean {
  return (enemy.windingUp || enemy.standTicks > 0) && !enemy.attacksOnTheMove;
}

function stepMove(enemy: Enemy): void {
  checkBlock(enemy);
  const standing = isStanding(enemy);
  if (enemy.standTicks > 0) enemy.standTicks--;
  if (enemy.waitTicks > 0) {
    enemy.waitTicks--;
  } else if (!enemy.blocker && !standing && !(enemy.flags & ROOTED) && enemy.alive) {
    advanceOneTick(enemy);
    if (enemy.alive) checkBlock(enemy);
  }
}

function stepAttack(enemy: Enemy, attack: AttackDef): void {
  const forbidden = enemy.hidden || enemy.flags & (enemy.blocker ? DISARMED | TREMBLING : DISARMED);
  if (forbidden || !enemyHasTarget(enemy, attack)) {
    enemy.windingUp = false;
    return;
  }
  if (!enemy.windingUp) {
    enemy.windingUp = true;
    if (enemy.cooldown === 0) enemy.cooldown = enemy.windUpTicks;
    if (enemy.field.heard.enemyAttackStart)
      emit(enemy.field, 'enemyAttackStart', { source: enemy, target: null });
  }
  if (enemy.cooldown === 0 && enemy.alive) strike(enemy, attack);
}

function strike(enemy: Enemy, attack: AttackDef): void {
  enemy.windingUp = false;
  if (enemy.flags & PALSIED && emit(enemy.field, 'palsyTrigger', { source: null, target: enemy })) {
    shedPalsy(enemy);
  } else {
    const count = typeof attack.targets === 'number' ? attack.targets : Infinity;
    performAttack(enemy, attack, pickForEnemy(enemy, attack, count));
    enemy.standTicks = enemy.recoveryTicks;
  }
  enemy.cooldown = enemy.intervalTicks;
}
