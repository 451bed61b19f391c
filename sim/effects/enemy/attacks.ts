import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { dealDamage } from '../../battle/damage.ts';
import { fillGauge } from '../../battle/elements.ts';
import { DISARMED, REVEALED, STEALTH } from '../../battle/flags.ts';
import type { AttackSignal } from '../../battle/hooks.ts';
import { enemyOf } from '../../battle/scope.ts';
import { drainSp } from '../../battle/skills.ts';
import { isConcealed, pickForEnemy } from '../../battle/targeting.ts';
import type { Enemy, Unit } from '../../battle/unit.ts';
import { text, type Text } from '../../text.ts';
import { atMost } from '../conditions/frequency.ts';
import { defineEffect, hear, type Action } from '../parts.ts';
import { deals } from '../passives/stats.ts';
import { alliesAround } from '../selectors/enemies.ts';
import { hurt } from '../triggers/holder.ts';
import { describeTiles, type Formula } from '../values.ts';
import type { BattleEffect } from '../effect.ts';

const SHACKLES = {};
const BURST_SPREAD = 1.5;

/** Slowed until it has made `attacks` attacks or is freed, and stronger from then on. */
export function shackled(attacks: number, aspd: number, atkPct: number): BattleEffect {
  const freed: BuffDef = { key: {}, mods: { atkPct }, persistent: true };
  const shackles: BuffDef = {
    key: SHACKLES,
    mods: { aspd: -aspd },
    persistent: true,
    onEnd: (unit) => applyBuff(unit, freed),
  };
  return defineEffect({
    describe: () => text('enemy.shackled', { attacks, aspd, atkPct }),
    install(scope) {
      const enemy = enemyOf(scope);
      let made = 0;
      applyBuff(enemy, shackles);
      hear(scope, 'source', 'attack', () => ++made === attacks && removeKey(enemy, SHACKLES));
    },
  });
}

export const freesTheShackled: BattleEffect = defineEffect({
  describe: () => text('enemy.freesTheShackled'),
  install: (scope) =>
    hurt.bind(scope, () => {
      for (const other of scope.field.enemies) removeKey(other, SHACKLES);
    }),
});

export function firstHitDeals(factor: number): BattleEffect {
  return { ...deals(factor, atMost(1)), describe: () => text('enemy.firstHitDeals', { factor }) };
}

export function attacksOnce(speedTimes: number): BattleEffect {
  const unladen: BuffDef = { key: {}, mods: { speedTimes }, flags: DISARMED, persistent: true };
  return defineEffect({
    describe: () => text('enemy.attacksOnce', { speedTimes }),
    install: (scope) => hear(scope, 'source', 'attack', ({ source }) => applyBuff(source, unladen)),
  });
}

/** For a stealthy melee enemy. One that was already in view when it was blocked has no surprise to use. */
export function ambush(factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('enemy.ambush', { factor }),
    install(scope) {
      const enemy = enemyOf(scope);
      let surprises = false;
      hear(scope, 'target', 'blocked', () => {
        surprises =
          (enemy.flags & (STEALTH | REVEALED)) === STEALTH && scope.field.tick >= enemy.exposedUntil;
      });
      hear(scope, 'source', 'hit', (hit) => {
        if (!surprises || hit.origin !== 'attack') return;
        hit.factor *= factor;
        surprises = false;
      });
    },
  });
}

/** An ability that chooses anew whom each attack strikes. */
export function aims(wording: Text, choose: (enemy: Enemy, signal: AttackSignal) => Unit[]): BattleEffect {
  return defineEffect({
    describe: () => wording,
    install: (scope) =>
      hear(scope, 'source', 'beforeAttack', (signal) => {
        signal.targets = choose(enemyOf(scope), signal);
      }),
  });
}

export function volleyWhileHidden(count: number): BattleEffect {
  return aims(text('enemy.volleyWhileHidden', { targets: count }), (enemy, { strike, targets }) =>
    isConcealed(enemy) ? pickForEnemy(enemy, strike.attack, count) : targets,
  );
}

/** Its blocker's gauges fill faster, and a burst on the blocker adds `spread` to the same gauge of those around. */
export function parasite(gaugeTaken: number, spread: number): BattleEffect {
  return defineEffect({
    describe: () => text('enemy.parasite', { gaugeTaken, spread, radius: describeTiles(BURST_SPREAD) }),
    install(scope) {
      const enemy = enemyOf(scope);
      hear(scope, 'field', 'elementHit', (fill) => {
        if (fill.target === enemy.blocker) fill.amount *= gaugeTaken;
      });
      hear(scope, 'field', 'elementBurst', ({ target, element }) => {
        if (target !== enemy.blocker) return;
        for (const ally of alliesAround(scope, target, BURST_SPREAD))
          if (ally !== target) fillGauge(enemy, ally, element, spread);
      });
    },
  });
}

export function stealSp(amount: number): Action {
  return {
    describe: (target) => text('enemy.do.stealSp', { target, amount }),
    bind: () => (target) => target.isAlly && drainSp(target, amount),
  };
}

/** The arts damage of a pool on the ground, of which half reaches high ground. */
export function seep(amount: number): Action {
  return {
    describe: (target) => text('enemy.do.seep', { target, amount, half: amount / 2 }),
    bind:
      ({ unit }) =>
      (target) =>
        dealDamage(unit, target, target.cell.footing === 'high' ? amount / 2 : amount, 'arts', 'tick'),
  };
}

/** Arts damage each second, which no heal ends. */
export function wrack(perSecond: Formula, seconds: number): Action {
  const key = {};
  return {
    describe: (target, _, reading) =>
      text('enemy.do.wrack', { target, amount: perSecond.describe(reading), seconds }),
    bind: (scope) => (target) => {
      const run = (): void => dealDamage(scope.unit, target, perSecond.read(scope), 'arts', 'tick');
      if (target.alive)
        applyBuff(target, { key, pulse: { seconds: 1, run }, harmful: true, dispel: 'any' }, seconds);
    },
  };
}
