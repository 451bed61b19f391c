// Actions that give or remove statuses and modifiers.
import { applyBuff, stripBuffs, type BuffDef } from '../../battle/units/buffs.ts';
import { isFoe } from '../../battle/tick/scope.ts';
import { STATUSES, type StatusName } from '../../battle/units/status-table.ts';
import { applyStatus } from '../../battle/units/statuses.ts';
import { nameOf, text, type Text } from '../../text.ts';
import { bounded, during, isPronoun } from '../clauses.ts';
import { action, describedAction, type Action } from '../parts.ts';
import { allHaveVerbs, describeState } from '../states.ts';
import {
  describeModifiers,
  describeValue,
  readModifiers,
  readValue,
  type ModifierValues,
  type Value,
} from '../values.ts';

/** Worded one way for the holder and another for others: by default, "gains x" and "gives x to them". */
export function describeGift(
  what: Text | Text[],
  target: Text,
  isSelf: boolean,
  [toSelf, toOthers] = ['gain', isPronoun(target) ? 'giveAgain' : 'give'],
): Text {
  return isSelf ? text(`battle.do.${toSelf}`, { what }) : text(`battle.do.${toOthers}`, { target, what });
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
  const verbs: [string, string] | undefined = STATUSES[status].friendly ? undefined : ['suffer', 'inflict'];
  return describedAction(
    (target, isSelf, reading) =>
      during(
        describeGift(describeStatus(status, value), target, isSelf, verbs),
        describeValue(seconds, reading),
      ),
    (scope, target) => void applyStatus(scope.unit, target, status, readValue(seconds, scope), value),
  );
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
  return describedAction(
    (target, isSelf, reading) => {
      const change =
        !isSelf && allHaveVerbs(mods)
          ? text('battle.do.make', { target, state: describeState(mods, reading, 2) })
          : describeGift(describeModifiers(mods, reading), target, isSelf);
      const clause = during(change, describeValue(seconds, reading));
      return stacks ? bounded(clause, text('battle.stacking', { stacks })) : clause;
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
