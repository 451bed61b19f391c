// Actions that take HP, or fill an element's gauge.
import { applyBuff, removeKey } from '../../battle/units/buffs.ts';
import { dealDamage, loseHp } from '../../battle/combat/damage.ts';
import { fillGauge } from '../../battle/combat/elements.ts';
import type { DamageType, Element } from '../../battle/output/frames.ts';
import { Hit, type HitOrigin } from '../../battle/combat/hit.ts';
import { listen, type Signal } from '../../battle/tick/hooks.ts';
import { hpRatio, isCounted, type Unit } from '../../battle/units/unit.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { describeTimes } from '../clauses.ts';
import type { Reading } from '../effect.ts';
import { action, type Action } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { describeTiles } from '../sentences.ts';
import { describeValue, readValue, type Formula, type Value } from '../values.ts';

function describeDamage(amount: Value, type: DamageType, reading: Reading): Text {
  const key = typeof amount !== 'number' && amount.isShare ? 'battle.damage.share' : 'battle.damage.flat';
  return text(key, { amount: describeValue(amount, reading), type: text(`battle.damage.${type}`) });
}

function originOf(signal: Signal): HitOrigin {
  if (signal instanceof Hit) return 'reaction';
  return 'periodic' in signal ? 'tick' : 'effect';
}

export function strike(amount: Value, type: DamageType, times = 1): Action {
  return action(
    times === 1 ? 'strike' : 'strikeTimes',
    (reading) => ({ damage: describeDamage(amount, type, reading), times: describeTimes(times) }),
    (scope, target, signal) => {
      // Otherwise two units with thorns would answer each other for ever.
      if (signal instanceof Hit && signal.origin === 'reaction') return;
      const { arrivals } = target;
      for (let count = 0; count < times && target.arrivals === arrivals; count++) {
        dealDamage(scope.unit, target, readValue(amount, scope), type, originOf(signal));
      }
    },
  );
}

/** Strikes all the enemies around a unit, or around where it fell. */
export function blast(amount: Value, type: DamageType, radius: number): Action {
  const blow = strike(amount, type);
  return {
    describe: (target, isSelf, reading) =>
      blow.describe(
        text(isSelf ? 'battle.who.enemiesWithin' : 'battle.who.enemiesAround', {
          radius: describeTiles(radius),
          target,
        }),
        false,
        reading,
      ),
    bind(scope) {
      const run = blow.bind(scope);
      return (centre, signal) => {
        scope.field.visuals?.push(['fx', 'burst', centre.x, centre.y, { radius, type }]);
        for (const enemy of enemiesAround(scope, centre, radius)) run(enemy, signal);
      };
    },
  };
}

/** Damage every second, until the time is up or the target is healed. */
export function bleed(perSecond: number, type: DamageType, seconds: number): Action {
  const key = {};
  const watched = new WeakSet<Unit>();
  return action(
    'bleed',
    (reading) => ({ damage: describeDamage(perSecond, type, reading), seconds }),
    ({ unit, field }, target) => {
      if (!target.alive) return;
      if (!watched.has(target)) listen(field, target.asTarget, 'heal', () => removeKey(target, key));
      watched.add(target);
      const run = (): void => dealDamage(unit, target, perSecond, type, 'tick');
      applyBuff(
        target,
        { key, mode: 'extend', dispel: 'any', harmful: true, pulse: { seconds: 1, run } },
        seconds,
      );
    },
  );
}

/** Arts damage each second, which no heal ends. */
export function damageOverTime(perSecond: Formula, seconds: number): Action {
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

/** Leaders and their parts are spared. */
export function finishOff(belowPercent: number): Action {
  return action('finishOff', { belowPercent }, ({ unit }, target) => {
    if (target.isAlly || target.record.rank === 'leader' || !isCounted(target.lineage.tag)) return;
    if (target.hp > 0 && hpRatio(target) < belowPercent / 100) loseHp(unit, target, target.hp);
  });
}

/** For the holder. It never takes the last point. */
export function spendHp(percent: number): Action {
  return action(
    'spendHp',
    { percent },
    (_, unit) => unit.hp > 1 && loseHp(null, unit, Math.min(unit.hp - 1, (unit.maxHp * percent) / 100)),
  );
}

export function buildUp(element: Element, amount: Value): Action {
  return action(
    'buildUp',
    (reading) => ({
      what: text(
        typeof amount !== 'number' && amount.isShare ? 'battle.buildUp.share' : 'battle.buildUp.flat',
        {
          element: nameOf('element', element),
          amount: describeValue(amount, reading),
        },
      ),
    }),
    (scope, target) => fillGauge(scope.unit, target, element, readValue(amount, scope)),
  );
}
