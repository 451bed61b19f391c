import { applyBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { dealDamage } from '../../battle/damage.ts';
import { deploy } from '../../battle/deployment.ts';
import { fillGauge, lowerGauges } from '../../battle/elements.ts';
import { SHIELDED } from '../../battle/flags.ts';
import type { DamageType, Element } from '../../battle/frames.ts';
import { heal } from '../../battle/healing.ts';
import { Hit, type HitOrigin } from '../../battle/hit.ts';
import { listen, type Signal } from '../../battle/hooks.ts';
import { isFoe, type Scope } from '../../battle/scope.ts';
import { gainSp } from '../../battle/skills.ts';
import { STATUSES, type StatusName } from '../../battle/status-table.ts';
import { applyStatus } from '../../battle/statuses.ts';
import type { Unit } from '../../battle/unit.ts';
import { nameOf, text, type Text, type TextParam } from '../../text.ts';
import type { Reading } from '../effect.ts';
import type { Action } from '../parts.ts';
import {
  describeModifiers,
  describeValue,
  readModifiers,
  readValue,
  type ModifierValues,
  type Value,
} from '../values.ts';

type Run = (scope: Scope, target: Unit, signal: Signal) => void;

export function action(
  wording: string,
  params: (reading: Reading) => Record<string, TextParam>,
  run: Run,
): Action {
  return {
    describe: (target, _isSelf, reading) => text(`battle.do.${wording}`, { target, ...params(reading) }),
    bind: (scope) => (target, signal) => run(scope, target, signal),
  };
}

/** Worded one way for the holder and another for others: by default, "gain x" and "give them x". */
function gift(
  what: (reading: Reading) => TextParam,
  run: Run,
  [toSelf, toOthers] = ['gain', 'give'],
): Action {
  return {
    describe: (target, isSelf, reading) =>
      text(`battle.do.${isSelf ? toSelf : toOthers}`, { target, what: what(reading) }),
    bind: (scope) => (target, signal) => run(scope, target, signal),
  };
}

function lasting(what: TextParam, seconds: Value, reading: Reading): TextParam {
  return seconds === Infinity
    ? what
    : text('battle.lasting', { what, seconds: describeValue(seconds, reading) });
}

function describeDamage(amount: Value, type: DamageType, reading: Reading): Text {
  const key = typeof amount !== 'number' && amount.isShare ? 'battle.damage.share' : 'battle.damage.flat';
  return text(key, { amount: describeValue(amount, reading), type: text(`battle.damage.${type}`) });
}

function describeStatus(status: StatusName, value = STATUSES[status].value): Text {
  const name = nameOf('status', status);
  if (value === undefined) return name;
  return text(
    status === 'resDown' || status === 'aspdDown' ? 'battle.status.points' : 'battle.status.percent',
    { name, value },
  );
}

function originOf(signal: Signal): HitOrigin {
  if (signal instanceof Hit) return 'reaction';
  return 'periodic' in signal ? 'tick' : 'effect';
}

export function strike(amount: Value, type: DamageType, times = 1): Action {
  return action(
    times === 1 ? 'strike' : 'strikeTimes',
    (reading) => ({ damage: describeDamage(amount, type, reading), times }),
    (scope, target, signal) => {
      // Otherwise two units with thorns would answer each other for ever.
      if (signal instanceof Hit && signal.origin === 'reaction') return;
      for (let count = 0; count < times; count++) {
        dealDamage(scope.unit, target, readValue(amount, scope), type, originOf(signal));
      }
    },
  );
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

export function mend(amount: Value): Action {
  return action(
    'mend',
    (reading) => ({ amount: describeValue(amount, reading) }),
    (scope, target) => heal(scope.unit, target, readValue(amount, scope)),
  );
}

export function inflict(status: StatusName, seconds: Value, value?: number): Action {
  const what = (reading: Reading): TextParam => lasting(describeStatus(status, value), seconds, reading);
  const run: Run = (scope, target) =>
    void applyStatus(scope.unit, target, status, readValue(seconds, scope), value);
  return STATUSES[status].friendly ? gift(what, run) : gift(what, run, ['suffer', 'inflict']);
}

export interface BuffOptions {
  seconds?: Value;
  /** It can be held this many times: on one shared timer, or each on its own. */
  stacks?: number;
  separateTimers?: boolean;
  dispel?: BuffDef['dispel'];
}

/** Copies of one `buff` share their stacks, whoever applies them. Without a time it lasts until the target leaves. */
export function buff(
  mods: ModifierValues,
  { seconds = Infinity, stacks, separateTimers, dispel = 'any' }: BuffOptions = {},
): Action {
  const key = {};
  const mode: BuffDef['mode'] = stacks ? (separateTimers ? 'independent' : 'stack') : 'replace';
  return gift(
    (reading) => {
      const what = lasting(describeModifiers(mods, reading), seconds, reading);
      const stacking = stacks ? text('battle.stacking', { what, stacks }) : what;
      return dispel === 'any' ? stacking : text(`battle.dispel.${dispel}`, { what: stacking });
    },
    (scope, target) => {
      if (!target.alive) return;
      applyBuff(
        target,
        {
          key,
          mode,
          maxStacks: stacks,
          dispel,
          harmful: isFoe(scope, target),
          mods: readModifiers(mods, scope),
        },
        readValue(seconds, scope),
      );
    },
  );
}

export function barrier(amount: Value, seconds = Infinity): Action {
  const key = {};
  return gift(
    (reading) =>
      lasting(text('battle.gift.barrier', { amount: describeValue(amount, reading) }), seconds, reading),
    (scope, target) => {
      if (!target.alive) return;
      const shield = { amount: readValue(amount, scope) };
      applyBuff(target, { key, dispel: 'any', flags: SHIELDED, shield }, seconds);
      scope.field.meter?.add(scope.unit ?? target, 'shielded', shield.amount);
    },
  );
}

/** A charge that negates one hit, of which the target holds at most `count`. */
export function ward(count = 1): Action {
  const def: BuffDef = {
    key: {},
    mode: 'stack',
    maxStacks: count,
    dispel: 'any',
    flags: SHIELDED,
    shield: 'hit',
  };
  return gift(
    () => text('battle.gift.ward', { count }),
    (_, target) => target.alive && applyBuff(target, def),
  );
}

export function sp(amount: number): Action {
  return gift(
    () => text('battle.gift.sp', { amount }),
    (_, target) => target.isAlly && gainSp(target, amount),
  );
}

export function buildUp(element: Element, amount: Value): Action {
  return action(
    'buildUp',
    (reading) => ({ element: nameOf('element', element), amount: describeValue(amount, reading) }),
    (scope, target) => fillGauge(scope.unit, target, element, readValue(amount, scope)),
  );
}

export function soothe(amount: Value): Action {
  return action(
    'soothe',
    (reading) => ({ amount: describeValue(amount, reading) }),
    (scope, target) => lowerGauges(target, readValue(amount, scope)),
  );
}

/** A free redeployment where the operator lies. */
export const revive = action(
  'revive',
  () => ({}),
  (_, target) => target.isAlly && !target.alive && deploy(target),
);
