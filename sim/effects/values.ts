// Numbers that an effect reads as it runs, and their wording.
import { isFactor, type Modifiers, type Stat } from '../battle/units/modifiers.ts';
import { bondOf, playerOf, unitOf, type Scope } from '../battle/tick/scope.ts';
import { nameOf, text, type Text, type TextParam } from '../text.ts';
import type { Reading } from './effect.ts';

/** A number that is read when it is used. */
export interface Formula {
  read(scope: Scope): number;
  describe(reading: Reading): TextParam;
  /** It reads as a share of a stat, not as a figure. */
  isShare?: boolean;
}

export type Value = number | Formula;
export type ModifierValues = Partial<Record<Stat, Value>>;

export const readValue = (value: Value, scope: Scope): number =>
  typeof value === 'number' ? value : value.read(scope);

export const describeValue = (value: Value, reading: Reading): TextParam =>
  typeof value === 'number' ? value : value.describe(reading);

/** Grows with the layers of the bond that it is part of. */
export function perLayer(base: number, each: number): Formula {
  return {
    read: (scope) => base + each * bondOf(scope).layers,
    describe: ({ layers }) =>
      layers === undefined ? text('battle.value.perLayer', { base, each }) : base + each * layers,
  };
}

/** `base`, and `each` more for every `layers` layers of the named bonds or of all core bonds, while they are active. */
export function perActiveLayers(
  each: number,
  layers: number,
  bondIds: readonly string[] | 'core',
  base = 0,
): Formula {
  const bonds = bondIds === 'core' ? text('battle.bonds.core') : bondIds.map((id) => nameOf('bond', id));
  return {
    describe: () =>
      text(base ? 'battle.value.plusActiveLayers' : 'battle.value.activeLayers', {
        base,
        each,
        layers,
        bonds,
      }),
    read(scope) {
      let total = 0;
      for (const { bondId, active, layers: held } of playerOf(scope).bonds.values()) {
        const counts =
          bondIds === 'core'
            ? scope.field.content.bonds.get(bondId)?.kind === 'core'
            : bondIds.includes(bondId);
        if (active && counts) total += held;
      }
      return base + each * Math.floor(total / layers);
    },
  };
}

export function shareOf(
  stat: 'atk' | 'def' | 'maxHp',
  wording: string,
  whose = unitOf,
): (percent: number) => Formula {
  return (percent) => ({
    read: (scope) => (whose(scope)[stat] * percent) / 100,
    describe: () => text(`battle.value.${wording}`, { percent }),
    isShare: true,
  });
}

/** Percentages of the holder's stats. `lentAtk` is worded for what it gives to others. */
export const atk = shareOf('atk', 'atk');
export const lentAtk = shareOf('atk', 'lentAtk');
export const def = shareOf('def', 'def');
export const maxHp = shareOf('maxHp', 'maxHp');

const entriesOf = (mods: ModifierValues): [Stat, Value][] => Object.entries(mods) as [Stat, Value][];

export const hasFormula = (mods: ModifierValues): boolean =>
  entriesOf(mods).some(([, value]) => typeof value !== 'number');

export function readModifiers(mods: ModifierValues, scope: Scope): Modifiers {
  const read: Modifiers = {};
  for (const stat in mods) read[stat as Stat] = readValue(mods[stat as Stat] as Value, scope);
  return read;
}

export const describeSum = (key: string, amount: number): Text =>
  text(key, { sign: amount < 0 ? '−' : '+', value: Math.abs(amount) });

export function describeModifiers(mods: ModifierValues, reading: Reading): Text[] {
  return entriesOf(mods).map(([stat, value]) => {
    const key = `battle.stat.${stat}`;
    const shown = describeValue(value, reading);
    if (typeof shown !== 'number') return text(key, { sign: '+', value: shown });
    if (stat === 'blockTimes' && shown === 0) return text('battle.stat.noBlock');
    if (stat === 'hitChance') return text(key, { value: 100 - shown * 100 });
    return isFactor(stat) ? text(key, { value: shown }) : describeSum(key, shown);
  });
}
