// Numbers that an effect reads as it runs, and their wording.
import { isFactor, type Modifiers, type Stat } from '../battle/units/modifiers.ts';
import { bondOf, playerOf, unitOf, type Scope } from '../battle/tick/scope.ts';
import { nameOf, text, type Text, type TextParam } from '../text.ts';
import { areAlike } from './clauses.ts';
import type { Reading } from './effect.ts';

/** A number that is read when it is used. */
export interface Formula {
  read(scope: Scope): number;
  describe(reading: Reading): TextParam;
  /** It reads as a share of a stat, not as a figure. */
  isShare?: boolean;
  growth?: Growth;
}

/** How a formula rises from its base with something countable. */
interface Growth {
  base: number;
  falls?: boolean;
  /** The rise, times `scale`, and the words that go with it: "10" and "for each elite". */
  describe(reading: Reading, scale: number): { figure: TextParam; basis: Text };
}

/** The key of a number as it stands today. Its `formula` is not worded with it, but shown on demand. */
export const GROWN = 'battle.value.grown';

const grown = (value: number, formula: Text): Text => text(GROWN, { value, formula });

/** `each` for every one of what `basis` names. */
export function perCount(each: number, basis: Text, count: (scope: Scope) => number): Formula {
  return {
    read: (scope) => each * count(scope),
    describe: () => text('battle.value.rate', { base: 0, each, basis }),
    growth: { base: 0, describe: (_, scale) => ({ figure: each * scale, basis }) },
  };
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
    describe({ layers = 0 }) {
      const value = base + each * layers;
      return grown(value, text('battle.value.perLayer', { base, each, count: layers, value }));
    },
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
  const basis = text('battle.value.everyLayers', { layers, bonds });
  return {
    describe: () => text('battle.value.rate', { base, each, basis }),
    growth: {
      base,
      falls: each < 0,
      describe({ activeBonds = [] }, scale) {
        const count = activeBonds
          .filter(({ bondId, isCore }) => (bondIds === 'core' ? isCore : bondIds.includes(bondId)))
          .reduce((total, bond) => total + bond.layers, 0);
        const rate = Math.abs(each) * scale;
        const value = rate * Math.floor(count / layers);
        // Until it gives something, the rate says more than "+0".
        if (value === 0) return { figure: rate, basis };
        const formula = text('battle.value.activeLayers', { each: rate, basis, count, value });
        return { figure: grown(value, formula), basis: text('battle.value.fromLayers', { bonds }) };
      },
    },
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

export const entriesOf = (mods: ModifierValues): [Stat, Value][] => Object.entries(mods) as [Stat, Value][];

export const hasFormula = (mods: ModifierValues): boolean =>
  entriesOf(mods).some(([, value]) => typeof value !== 'number');

export function readModifiers(mods: ModifierValues, scope: Scope): Modifiers {
  const read: Modifiers = {};
  for (const stat in mods) read[stat as Stat] = readValue(mods[stat as Stat] as Value, scope);
  return read;
}

export const describeSum = (key: string, amount: number): Text =>
  text(key, { sign: amount < 0 ? '−' : '+', value: Math.abs(amount) });

function describeModifier(stat: Stat, value: Value, reading: Reading): { change: Text; basis?: Text } {
  const key = `battle.stat.${stat}`;
  if (typeof value !== 'number') {
    if (value.growth?.base !== 0) return { change: text(key, { sign: '+', value: value.describe(reading) }) };
    const { figure, basis } = value.growth.describe(reading, 1);
    return { change: text(key, { sign: value.growth.falls ? '−' : '+', value: figure }), basis };
  }
  if (stat === 'blockTimes' && value === 0) return { change: text('battle.stat.noBlock') };
  if (stat === 'hitChance') return { change: text(key, { value: 100 - value * 100 }) };
  return { change: isFactor(stat) ? text(key, { value }) : describeSum(key, value) };
}

/** Those that all grow with one thing name it once. */
export function describeModifiers(mods: ModifierValues, reading: Reading): Text[] {
  const parts = entriesOf(mods).map(([stat, value]) => describeModifier(stat, value, reading));
  const scaled = (changes: Text[], basis: Text): Text => text('battle.value.scaled', { changes, basis });
  const shared = parts[0]?.basis;
  if (shared && areAlike(parts.map(({ basis }) => basis)))
    return [
      scaled(
        parts.map(({ change }) => change),
        shared,
      ),
    ];
  return parts.map(({ change, basis }) => (basis ? scaled([change], basis) : change));
}
