// Actions that give or remove statuses and modifiers.
import { applyBuff, stripBuffs, type BuffDef } from '../../battle/units/buffs.ts';
import { isFoe } from '../../battle/tick/scope.ts';
import { STATUSES, type StatusName } from '../../battle/units/status-table.ts';
import { applyStatus } from '../../battle/units/statuses.ts';
import { nameOf, text, type Text, type TextParam } from '../../text.ts';
import type { Reading } from '../effect.ts';
import { action, type Action, type RunAction } from '../parts.ts';
import {
  describeModifiers,
  describeValue,
  readModifiers,
  readValue,
  type ModifierValues,
  type Value,
} from '../values.ts';

/** Worded one way for the holder and another for others: by default, "gain x" and "give them x". */
export function givingAction(
  what: (reading: Reading) => TextParam,
  run: RunAction,
  [toSelf, toOthers] = ['gain', 'give'],
): Action {
  return {
    describe: (target, isSelf, reading) =>
      text(`battle.do.${isSelf ? toSelf : toOthers}`, { target, what: what(reading) }),
    bind: (scope) => (target, signal) => run(scope, target, signal),
  };
}

export function describeDuration(what: TextParam, seconds: Value, reading: Reading): TextParam {
  return seconds === Infinity
    ? what
    : text('battle.lasting', { what, seconds: describeValue(seconds, reading) });
}

function describeStatus(status: StatusName, value = STATUSES[status].value): Text {
  const name = nameOf('status', status);
  if (value === undefined) return name;
  return text(
    status === 'resDown' || status === 'aspdDown' ? 'battle.status.points' : 'battle.status.percent',
    { name, value },
  );
}

export function inflict(status: StatusName, seconds: Value, value?: number): Action {
  const what = (reading: Reading): TextParam =>
    describeDuration(describeStatus(status, value), seconds, reading);
  const run: RunAction = (scope, target) =>
    void applyStatus(scope.unit, target, status, readValue(seconds, scope), value);
  return STATUSES[status].friendly ? givingAction(what, run) : givingAction(what, run, ['suffer', 'inflict']);
}

export interface BuffOptions {
  seconds?: Value;
  /** It can be held this many times: on one shared timer, or each on its own. */
  stacks?: number;
  separateTimers?: boolean;
}

/** Copies of one `buff` share their stacks, whoever applies them. Without a time it lasts until the target leaves. */
export function buff(
  mods: ModifierValues,
  { seconds = Infinity, stacks, separateTimers }: BuffOptions = {},
): Action {
  const key = {};
  const mode: BuffDef['mode'] = stacks ? (separateTimers ? 'independent' : 'stack') : 'replace';
  return givingAction(
    (reading) => {
      const what = describeDuration(describeModifiers(mods, reading), seconds, reading);
      return stacks ? text('battle.stacking', { what, stacks }) : what;
    },
    (scope, target) => {
      if (!target.alive) return;
      const def: BuffDef = {
        key,
        mode,
        maxStacks: stacks,
        dispel: 'any',
        harmful: isFoe(scope, target),
        mods: readModifiers(mods, scope),
      };
      applyBuff(target, def, readValue(seconds, scope));
    },
  );
}

function stripping(which: 'harmful' | 'helpful'): (strength?: 'strong') => Action {
  return (strength) =>
    action(`strip.${which}.${strength ?? 'any'}`, {}, (_, target) =>
      stripBuffs(target, which, strength === 'strong'),
    );
}

export const cleanse = stripping('harmful');
export const dispel = stripping('helpful');
