// What items and strategies do that no operator's kit does.
import { applyBuff } from '../../battle/buffs.ts';
import { loseHp } from '../../battle/damage.ts';
import type { Hit } from '../../battle/hit.ts';
import { addLayers } from '../../battle/layers.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { allyOf, playerOf, type Scope } from '../../battle/scope.ts';
import { gainSp } from '../../battle/skills.ts';
import { STATUSES } from '../../battle/status-table.ts';
import { secondsOf, ticksFor } from '../../battle/time.ts';
import { hpRatio } from '../../battle/unit.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { action } from '../actions/buffs.ts';
import { kinOf } from './company.ts';
import { carries, condition } from '../conditions/holder.ts';
import { defineEffect, hear, sentence, type Action, type Condition, type Step } from '../parts.ts';
import { describeModifiers } from '../values.ts';

const ticksDeployed = (scope: Scope): number => scope.field.tick - allyOf(scope).deployedAt;

export const justDeployed = (seconds: number): Condition =>
  condition('justDeployed', (scope) => ticksDeployed(scope) < ticksFor(seconds), { seconds });

export function lacks(itemId: string): Condition {
  return {
    role: 'condition',
    describe: () => text('battle.if.lacks', { item: nameOf('item', itemId) }),
    bind(scope) {
      const holds = carries(itemId).bind(scope);
      return (signal) => !holds(signal);
    },
  };
}

/** For the holder. It can knock it out. */
export const drainHp = (amount: number): Action =>
  action(
    'drainHp',
    () => ({ amount }),
    (_, unit) => loseHp(null, unit, amount),
  );

/** For the holder. It stacks without limit, and outlasts a knock-out. */
export function keepsForBattle(mods: Modifiers): Action {
  const key = {};
  return action(
    'keepsForBattle',
    (reading) => ({ mods: describeModifiers(mods, reading) }),
    (_, unit) => applyBuff(unit, { key, mode: 'stack', mods, persistent: true }),
  );
}

export function spPerKin(amount: number): Step {
  return {
    role: 'step',
    describe: () => [text('battle.gear.spPerKin', { amount })],
    bind: (scope) => () => gainSp(allyOf(scope), amount * (1 + kinOf(scope).length)),
  };
}

/** The holder's tier, even to an inactive bond. */
export function tierToLayers(bondId: string): Step {
  return {
    role: 'step',
    gainsLayers: true,
    describe: () => [text('battle.gear.tierToLayers', { bond: nameOf('bond', bondId) })],
    bind: (scope) => () => {
      const { role } = allyOf(scope);
      if (role.kind === 'operator')
        addLayers(scope.field, null, playerOf(scope), bondId, role.def.tier, true);
    },
  };
}

export function shuttersWhileBlocking(factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.gear.shutters', { factor }),
    install(scope) {
      const ally = allyOf(scope);
      const isHeld = ({ source }: Hit): boolean => source?.isAlly === false && source.blocker === ally;
      hear(scope, 'target', 'hit', (hit) => {
        if (hit.source && ally.blocking.length > 0 && !isHeld(hit)) hit.factor *= factor;
      });
    },
  });
}

/** After DEF, RES and shields. */
export function bluntsHits(amount: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.gear.blunts', { amount }),
    install: (scope) =>
      hear(scope, 'target', 'hpDamage', (hit) => (hit.amount = Math.max(0, hit.amount - amount))),
  });
}

export function unshakenAbove(percent: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.gear.unshaken', { percent }),
    install: (scope) =>
      hear(scope, 'target', 'beforeStatus', (signal) => {
        if (STATUSES[signal.status].control && hpRatio(signal.target) > percent / 100)
          signal.cancelled = true;
      }),
  });
}

/** A damage factor that holds for a while after each deployment, and then falls in steps to 1. */
export function freshFury(fury: {
  factor: number;
  seconds: number;
  drop: number;
  step: number;
}): BattleEffect {
  const { factor, seconds, drop, step } = fury;
  return defineEffect({
    describe: () => sentence(text('battle.gear.freshFury', fury)),
    install: (scope) =>
      hear(scope, 'source', 'hit', (hit) => {
        const steps = Math.floor(Math.max(0, secondsOf(ticksDeployed(scope)) - seconds) / step);
        hit.factor *= Math.max(1, factor - steps * drop);
      }),
  });
}
