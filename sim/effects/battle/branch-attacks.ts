// Branches whose attacks or heals follow a rule of their own.
import { defineAttack } from '../../battle/attack-def.ts';
import { splashed } from '../../battle/attacks.ts';
import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { distanceSquared } from '../../battle/cells.ts';
import { dealDamage } from '../../battle/damage.ts';
import { lowerGauges } from '../../battle/elements.ts';
import { DISARMED } from '../../battle/flags.ts';
import { heal } from '../../battle/healing.ts';
import { launch } from '../../battle/projectiles.ts';
import { PROJECTILE_SPEEDS } from '../../battle/frames.ts';
import { allyOf } from '../../battle/scope.ts';
import { ticksFor } from '../../battle/time.ts';
import { schedule } from '../../battle/timers.ts';
import type { Unit } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { defineEffect, hear } from '../parts.ts';
import { describeTiles } from '../values.ts';

const AFTERSHOCK_SECONDS = 0.5;
const IDLE_TICKS = ticksFor(1);
const RELOAD_TICKS = ticksFor(1);

export function healsPerTarget(amount: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.healsPerTarget', { amount }),
    install(scope) {
      const ally = allyOf(scope);
      hear(scope, 'source', 'attack', ({ targets }) =>
        heal(ally, ally, amount * Math.min(targets.length, ally.blockCount)),
      );
    },
  });
}

/** Each attack takes a round. After a second without one, a round comes back every second. */
export function loadsRounds(rounds: number, factor: number): BattleEffect {
  const empty: BuffDef = { key: {}, flags: DISARMED };
  return defineEffect({
    describe: () => text('battle.branch.rounds', { rounds, factor }),
    install(scope) {
      const hunter = allyOf(scope);
      let loaded = rounds;
      hear(scope, 'target', 'deploy', () => (loaded = rounds));
      hear(scope, 'source', 'hit', (hit) => hit.strike && (hit.factor *= factor));
      hear(scope, 'source', 'attack', () => --loaded === 0 && applyBuff(hunter, empty));
      hear(scope, 'field', 'tick', () => {
        const reloading = scope.field.tick - hunter.lastAttackTick - IDLE_TICKS;
        if (loaded === rounds || reloading <= 0 || reloading % RELOAD_TICKS !== 0) return;
        loaded++;
        removeKey(hunter, empty.key);
      });
    },
  });
}

export function aftershock(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.aftershock', { percent, seconds: AFTERSHOCK_SECONDS }),
    install(scope) {
      const { field } = scope;
      hear(scope, 'source', 'splashed', ({ strike, x, y, radius }) => {
        const { attacker, attack } = strike;
        const { type } = attack;
        if (type === 'heal') return;
        schedule(field, AFTERSHOCK_SECONDS, () => {
          field.visuals?.push(['fx', 'burst', x, y, { radius, type }]);
          const amount = (attacker.atk * attack.atkPct * percent) / 10_000;
          for (const foe of splashed(strike, { x, y }, radius))
            dealDamage(attacker, foe, amount, type, 'splash');
        });
      });
    },
  });
}

/** A drone joins each attack, with a percentage of ATK that grows while it stays on one target. */
export function rampingDrone(ramp: { from: number; step: number; to: number }): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.drone', ramp),
    install(scope) {
      let prey: Unit | null = null;
      let atkPct = 0;
      hear(scope, 'target', 'deploy', () => (prey = null));
      hear(scope, 'source', 'attack', ({ source, target, strike }) => {
        atkPct = target === prey ? Math.min(ramp.to, atkPct + ramp.step) : ramp.from;
        prey = target;
        const attack = defineAttack({ type: 'arts', delivery: 'drone', antiAir: true, atkPct });
        scope.field.visuals?.push(['atk', source.id, target.id, 'drone']);
        launch({ ...strike, attack, hits: 1 }, target, PROJECTILE_SPEEDS.drone);
      });
    },
  });
}

/** It also tends allies that are unhurt but have something in a gauge. */
export function drainsGauges(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.drainsGauges', { percent }),
    install(scope) {
      const medic = allyOf(scope);
      medic.tendsGauges = true;
      hear(scope, 'source', 'attack', ({ targets }) => {
        for (const patient of targets) lowerGauges(patient, (medic.atk * percent) / 100);
      });
    },
  });
}

export function healsLessBeyond(tiles: number, factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.branch.healsLessBeyond', { tiles: describeTiles(tiles), factor }),
    install: (scope) =>
      hear(scope, 'source', 'heal', (signal) => {
        if (distanceSquared(allyOf(scope), signal.target) > tiles * tiles) signal.amount *= factor;
      }),
  });
}
