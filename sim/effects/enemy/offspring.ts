// Enemies that spawn others.
import { applyBuff, removeKey, type BuffDef } from '../../battle/units/buffs.ts';
import { enemyOf, type Scope } from '../../battle/tick/scope.ts';
import { spawnOffspring } from '../../battle/tick/spawns.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text, type Text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { defineEffect, type Step } from '../parts.ts';
import { dies } from '../triggers/holder.ts';
import { every } from '../triggers/time.ts';

export const describeRelease = (enemyId: string, count: number): Text =>
  text('battle.step.release', {
    what: text('battle.step.released', { count, name: nameOf('enemy', enemyId) }),
  });

export function spawnEnemies(child: EnemyDef, count = 1): Step {
  return {
    role: 'step',
    offspring: [child.id],
    describe: () => [describeRelease(child.id, count)],
    bind: (scope) => () => {
      for (let made = 0; made < count; made++) spawnOffspring(enemyOf(scope), child);
    },
  };
}

function releaseOnDeath(scope: Scope, child: EnemyDef, left: () => number): void {
  dies.bind(scope, () => {
    for (let count = left(); count > 0; count--) spawnOffspring(enemyOf(scope), child);
  });
}

export function spendsBlades(blades: number, atkPct: number, child: EnemyDef): BattleEffect {
  return defineEffect({
    parts: [{ offspring: [child.id] }],
    describe: () => text('enemy.blades', { blades, atkPct, name: nameOf('enemy', child.id) }),
    install(scope) {
      const enemy = enemyOf(scope);
      const armed: BuffDef = { key: {}, mods: { atkPct }, persistent: true };
      let left = blades;
      applyBuff(enemy, armed);
      onHook(scope, 'source', 'attack', () => --left === 0 && removeKey(enemy, armed.key));
      releaseOnDeath(scope, child, () => left);
    },
  });
}

const LANDING_PERIOD = 3;

export function ferries(passenger: EnemyDef, seats: number): BattleEffect {
  return defineEffect({
    parts: [{ offspring: [passenger.id] }],
    describe: () =>
      text('enemy.ferries', { seats, name: nameOf('enemy', passenger.id), seconds: LANDING_PERIOD }),
    install(scope) {
      const boat = enemyOf(scope);
      let aboard = seats;
      every(LANDING_PERIOD).bind(scope, () => {
        if (!boat.blocker || aboard === 0) return;
        aboard--;
        spawnOffspring(boat, passenger);
      });
      releaseOnDeath(scope, passenger, () => aboard);
    },
  });
}
