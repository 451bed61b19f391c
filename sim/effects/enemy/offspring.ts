// Enemies that hold a stock of something, and use it up.
import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { dealDamage } from '../../battle/damage.ts';
import { dismiss } from '../../battle/departures.ts';
import { SILENCED } from '../../battle/flags.ts';
import { enemyOf, type Scope } from '../../battle/scope.ts';
import { spawnOffspring } from '../../battle/spawns.ts';
import type { Enemy } from '../../battle/unit.ts';
import type { EnemyDef } from '../../content.ts';
import { nameOf, text } from '../../text.ts';
import { defineEffect, hear } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { dies, every } from '../triggers/holder.ts';
import { describeTiles } from '../values.ts';
import type { BattleEffect } from '../effect.ts';

const LANDING_PERIOD = 3;
const SWALLOW_RADIUS = 2.5;

function releaseOnDeath(scope: Scope, child: EnemyDef, left: () => number): void {
  dies.bind(scope, () => {
    for (let count = left(); count > 0; count--) spawnOffspring(enemyOf(scope), child);
  });
}

export function spendsBlades(blades: number, atkPct: number, child: EnemyDef): BattleEffect {
  return defineEffect(
    {
      describe: () => text('enemy.blades', { blades, atkPct, name: nameOf('enemy', child.id) }),
      install(scope) {
        const enemy = enemyOf(scope);
        const armed: BuffDef = { key: {}, mods: { atkPct }, persistent: true };
        let left = blades;
        applyBuff(enemy, armed);
        hear(scope, 'source', 'attack', () => --left === 0 && removeKey(enemy, armed.key));
        releaseOnDeath(scope, child, () => left);
      },
    },
    [{ offspring: [child.id] }],
  );
}

export function ferries(passenger: EnemyDef, seats: number): BattleEffect {
  return defineEffect(
    {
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
    },
    [{ offspring: [passenger.id] }],
  );
}

/** A flyer that someone has put a price on is not eaten, so that its bounty can still be won. */
const isMorsel = ({ inAir, record, lineage }: Enemy): boolean =>
  inAir && record.rank === 'normal' && !record.attack && !lineage.tag && !lineage.bounty;

export function swallowsFlyers(limit: number, seconds: number, atkPct: number): BattleEffect {
  return defineEffect({
    describe: () => text('enemy.swallows', { limit, seconds, atkPct, radius: describeTiles(SWALLOW_RADIUS) }),
    install(scope) {
      const gull = enemyOf(scope);
      let held = 0;
      every(seconds).bind(scope, () => {
        if (gull.flags & SILENCED) return;
        const morsels = enemiesAround(scope, gull, SWALLOW_RADIUS)
          .filter(isMorsel)
          .slice(0, limit - held);
        for (const morsel of morsels) dismiss(morsel);
        held += morsels.length;
      });
      hear(scope, 'source', 'attack', ({ target }) => {
        if (gull.flags & SILENCED) return;
        for (; held > 0; held--) dealDamage(gull, target, (gull.atk * atkPct) / 100, 'physical', 'effect');
      });
    },
  });
}
