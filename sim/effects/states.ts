// Modifiers as what a unit does or has: "takes ×0.8 damage" where a list of stats would say "damage taken ×0.8".
import type { Stat } from '../battle/units/modifiers.ts';
import { text, type Text } from '../text.ts';
import type { Reading } from './effect.ts';
import { describeModifiers, describeValue, entriesOf, type ModifierValues, type Value } from './values.ts';

const VERBS: Partial<Record<Stat, string>> = {
  taken: 'take',
  physicalTaken: 'take',
  artsTaken: 'take',
  elementalTaken: 'take',
  gaugeTaken: 'take',
  dealt: 'deal',
  healDealt: 'give',
  healTaken: 'receive',
  regen: 'regain',
  regenPct: 'regain',
  spRate: 'regain',
  speedTimes: 'move',
};

/** A loss, or so much for each of something, reads better as a stat. */
const verbOf = (stat: Stat, value: Value): string | undefined =>
  (typeof value === 'number' ? value < 0 : value.growth) ? undefined : VERBS[stat];

export const allHaveVerbs = (mods: ModifierValues): boolean =>
  entriesOf(mods).every(([stat, value]) => verbOf(stat, value));

/** Clauses that agree with a subject of `count` units. */
export function describeState(mods: ModifierValues, reading: Reading, count = 1): Text[] {
  const had: ModifierValues = {};
  const objects = new Map<string, Text[]>();
  for (const [stat, value] of entriesOf(mods)) {
    const verb = verbOf(stat, value);
    if (!verb) {
      had[stat] = value;
      continue;
    }
    const name: string = stat === 'regen' && typeof value !== 'number' && value.isShare ? 'regenShare' : stat;
    const object = text(`battle.state.${name}`, { value: describeValue(value, reading) });
    objects.set(verb, [...(objects.get(verb) ?? []), object]);
  }
  const rest = [...objects].map(([verb, what]) => text(`battle.verb.${verb}`, { count, what }));
  const what = describeModifiers(had, reading);
  if (what.length === 0) return rest;
  const first = text('battle.verb.have', { count, what });
  return what.length > 1 && rest.length > 0 ? [text('battle.also', { first, rest })] : [first, ...rest];
}

/** On a unit's own card, plain stats need no verb: "ATK +20%". */
export function describeOwnState(mods: ModifierValues, reading: Reading): Text[] {
  const needsVerb = reading.holder || entriesOf(mods).some(([stat, value]) => verbOf(stat, value));
  return needsVerb ? describeState(mods, reading) : describeModifiers(mods, reading);
}
