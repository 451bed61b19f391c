// The rules of ranged branches that need code of their own.
import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import { splashed } from '#sim/battle/combat/attacks.ts';
import { applyBuff, removeKey, type BuffDef } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { lowerGauges } from '#sim/battle/combat/elements.ts';
import { DISARMED } from '#sim/battle/units/flags.ts';
import { PROJECTILE_SPEEDS } from '#sim/battle/output/frames.ts';
import { heal } from '#sim/battle/combat/healing.ts';
import { launch } from '#sim/battle/combat/projectiles.ts';
import { allyOf } from '#sim/battle/tick/scope.ts';
import { alliesIn, pickInjured } from '#sim/battle/combat/targeting.ts';
import { ticksFor } from '#sim/battle/tick/time.ts';
import { schedule } from '#sim/battle/tick/timers.ts';
import type { Unit } from '#sim/battle/units/unit.ts';
import { onHook, wordedEffect, type BattleEffect } from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';

const IDLE_TICKS = ticksFor(1);
const RELOAD_TICKS = ticksFor(1);

/** Each attack takes a round. After a second without one, a round comes back every second. */
export function usesMagazine(rounds: number, factor: number): BattleEffect {
  const empty: BuffDef = { key: {}, flags: DISARMED };
  return wordedEffect(text('battle.branch.rounds', { rounds, factor }), (scope) => {
    const hunter = allyOf(scope);
    let loaded = rounds;
    onHook(scope, 'target', 'deploy', () => (loaded = rounds));
    onHook(scope, 'source', 'hit', (hit) => hit.strike && (hit.factor *= factor));
    onHook(scope, 'source', 'attack', () => --loaded === 0 && applyBuff(hunter, empty));
    onHook(scope, 'field', 'tick', () => {
      const reloading = scope.field.tick - hunter.lastAttackTick - IDLE_TICKS;
      if (loaded === rounds || reloading <= 0 || reloading % RELOAD_TICKS !== 0) return;
      loaded++;
      removeKey(hunter, empty.key);
    });
  });
}

const AFTERSHOCK_SECONDS = 0.5;

export function aftershock(percent: number): BattleEffect {
  return wordedEffect(text('battle.branch.aftershock', { percent, seconds: AFTERSHOCK_SECONDS }), (scope) => {
    const { field } = scope;
    onHook(scope, 'source', 'splashed', ({ strike, x, y, radius }) => {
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
  });
}

/** A drone joins each attack, with a percentage of ATK that grows while it stays on one target. */
export function rampingDrone(ramp: { from: number; step: number; to: number }): BattleEffect {
  return wordedEffect(text('battle.branch.drone', ramp), (scope) => {
    let prey: Unit | null = null;
    let atkPct = 0;
    onHook(scope, 'target', 'deploy', () => (prey = null));
    onHook(scope, 'source', 'attack', ({ source, target, strike }) => {
      atkPct = target === prey ? Math.min(ramp.to, atkPct + ramp.step) : ramp.from;
      prey = target;
      const attack = defineAttack({ type: 'arts', delivery: 'drone', antiAir: true, atkPct });
      scope.field.visuals?.push(['atk', source.id, target.id, 'drone']);
      launch({ ...strike, attack, hits: 1 }, target, PROJECTILE_SPEEDS.drone);
    });
  });
}

/** Its attacks heal the weakest ally in range by a share of their damage. */
export function healsByDamage(percent: number): BattleEffect {
  return wordedEffect(text('battle.branch.healsByDamage', { percent }), (scope) => {
    const medic = allyOf(scope);
    onHook(scope, 'source', 'damaged', ({ strike, amount }) => {
      if (!strike) return;
      for (const ally of pickInjured(medic, alliesIn(medic.rangeCells), 1))
        heal(medic, ally, (amount * percent) / 100);
    });
  });
}

/** It also tends allies that are unhurt but have something in a gauge. */
export function drainsGauges(percent: number): BattleEffect {
  return wordedEffect(text('battle.branch.drainsGauges', { percent }), (scope) => {
    const medic = allyOf(scope);
    medic.tendsGauges = true;
    onHook(scope, 'source', 'attack', ({ targets }) => {
      for (const patient of targets) lowerGauges(patient, (medic.atk * percent) / 100);
    });
  });
}
