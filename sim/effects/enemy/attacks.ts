// Abilities that change an enemy's attacks or its strength.
import { applyBuff, removeKey, type BuffDef } from '../../battle/units/buffs.ts';
import type { Field } from '../../battle/field.ts';
import { fillGauge } from '../../battle/combat/elements.ts';
import { REVEALED, STEALTH } from '../../battle/units/flags.ts';
import type { AttackSignal } from '../../battle/tick/hooks.ts';
import type { Modifiers } from '../../battle/units/modifiers.ts';
import { enemyOf } from '../../battle/tick/scope.ts';
import type { Enemy, Unit } from '../../battle/units/unit.ts';
import { text, type Text } from '../../text.ts';
import { bounded } from '../clauses.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { hookEffect, wordedEffect, type Step } from '../parts.ts';
import { alliesAround } from '../selectors/allies.ts';
import { describeTiles } from '../sentences.ts';
import { hurt } from '../triggers/holder.ts';
import { describeState } from '../states.ts';

const SHACKLES = {};

/** The fields on which an enemy has been shackled since the last were freed. The others need no search. */
const withShackled = new WeakSet<Field>();

/** Slowed until it has made `attacks` attacks or is freed, and stronger from then on. */
export function shackled(attacks: number, aspd: number, atkPct: number): BattleEffect {
  const freed: BuffDef = { key: {}, mods: { atkPct }, persistent: true };
  const shackles: BuffDef = {
    key: SHACKLES,
    mods: { aspd: -aspd },
    persistent: true,
    onEnd: (unit) => applyBuff(unit, freed),
  };
  return wordedEffect(text('enemy.shackled', { attacks, aspd, atkPct }), (scope) => {
    const enemy = enemyOf(scope);
    let made = 0;
    applyBuff(enemy, shackles);
    withShackled.add(scope.field);
    onHook(scope, 'source', 'attack', () => ++made === attacks && removeKey(enemy, SHACKLES));
  });
}

export const freesTheShackled: BattleEffect = wordedEffect(text('enemy.freesTheShackled'), (scope) =>
  hurt.bind(scope, () => {
    if (!withShackled.delete(scope.field)) return;
    for (const other of scope.field.enemies) removeKey(other, SHACKLES);
  }),
);

/** For a stealthy melee enemy. One that was already in view when it was blocked has no surprise to use. */
export function ambush(factor: number): BattleEffect {
  return wordedEffect(text('enemy.ambush', { factor }), (scope) => {
    const enemy = enemyOf(scope);
    let surprises = false;
    onHook(scope, 'target', 'blocked', () => {
      surprises = (enemy.flags & (STEALTH | REVEALED)) === STEALTH && scope.field.tick >= enemy.exposedUntil;
    });
    onHook(scope, 'source', 'hit', (hit) => {
      if (!surprises || hit.origin !== 'attack') return;
      hit.factor *= factor;
      surprises = false;
    });
  });
}

/** An ability that chooses anew whom each attack strikes. */
export function choosesTargets(
  wording: Text,
  choose: (enemy: Enemy, signal: AttackSignal) => Unit[],
): BattleEffect {
  return hookEffect(wording, 'source', 'beforeAttack', (signal, scope) => {
    signal.targets = choose(enemyOf(scope), signal);
  });
}

const BURST_SPREAD = 1.5;

/** Its blocker's gauges fill faster, and a burst on the blocker adds `spread` to the same gauge of those around. */
export function parasite(gaugeTaken: number, spread: number): BattleEffect {
  const wording = text('enemy.parasite', { gaugeTaken, spread, radius: describeTiles(BURST_SPREAD) });
  return wordedEffect(wording, (scope) => {
    const enemy = enemyOf(scope);
    onHook(scope, 'field', 'elementHit', (fill) => {
      if (fill.target === enemy.blocker) fill.amount *= gaugeTaken;
    });
    onHook(scope, 'field', 'elementBurst', ({ target, element }) => {
      if (target !== enemy.blocker) return;
      for (const ally of alliesAround(scope, target, BURST_SPREAD))
        if (ally !== target) fillGauge(enemy, ally, element, spread);
    });
  });
}

/** Modifiers that it keeps for the rest of the battle, and that nothing dispels. */
export function gainPermanently(mods: Modifiers): Step {
  const kept: BuffDef = { key: {}, mode: 'keep', mods, persistent: true };
  return {
    role: 'step',
    describe: (reading) => [
      bounded(
        text('battle.rule.effect', { clauses: describeState(mods, reading) }),
        text('enemy.step.hardens'),
      ),
    ],
    bind: (scope) => () => applyBuff(enemyOf(scope), kept),
  };
}
