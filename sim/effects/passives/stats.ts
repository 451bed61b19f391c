import { applyBuff, findBuff, removeKey, setStacks } from '../../battle/buffs.ts';
import { fillGauge } from '../../battle/elements.ts';
import { AIRBORNE, DISARMED, NO_HEAL, STEALTH, UNBLOCKABLE } from '../../battle/flags.ts';
import type { DamageType, Element } from '../../battle/frames.ts';
import type { Hit } from '../../battle/hit.ts';
import { NOBODY } from '../../battle/hooks.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { playerOf, unitOf, type Scope } from '../../battle/scope.ts';
import { repeat } from '../../battle/timers.ts';
import { nameOf, text } from '../../text.ts';
import { describeAll, type BattleEffect } from '../effect.ts';
import { unlessSilenced } from '../conditions/holder.ts';
import {
  bindAll,
  defineEffect,
  duringEachStay,
  hear,
  sentence,
  type Condition,
  type Selector,
} from '../parts.ts';
import {
  describeModifiers,
  describeValue,
  hasFormula,
  readModifiers,
  readValue,
  type ModifierValues,
  type Value,
} from '../values.ts';

const AURA_PERIOD = 0.5;
/** A little longer than the period, so that an aura does not flicker. */
const AURA_LINGER = 0.6;

const QUALITIES = { unblockable: UNBLOCKABLE, stealthy: STEALTH, refusesHeals: NO_HEAL, blocksAir: AIRBORNE };

function whenLayersChange(scope: Scope, update: () => void): void {
  hear(scope, 'field', 'layersChanged', ({ player }) => player === scope.player && update());
}

/** Modifiers for the whole battle. The conditions are tested once, as it starts. */
export function passive(mods: ModifierValues, ...conditions: Condition[]): BattleEffect {
  return defineEffect({
    describe: (reading) => sentence(...describeAll(conditions, reading), describeModifiers(mods, reading)),
    install(scope) {
      if (!bindAll(scope, conditions)(NOBODY)) return;
      const key = {};
      const update = (): void =>
        applyBuff(unitOf(scope), { key, mods: readModifiers(mods, scope), persistent: true });
      update();
      if (hasFormula(mods)) whenLayersChange(scope, update);
    },
  });
}

/** Modifiers that Silence turns off for as long as it lasts. */
export function fickle(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => sentence(unlessSilenced.describe(reading), describeModifiers(mods, reading)),
    install: (scope) => applyBuff(unitOf(scope), { key: mods, mods, persistent: true, silenceable: true }),
  });
}

export function is(quality: keyof typeof QUALITIES): BattleEffect {
  return defineEffect({
    describe: () => text(`battle.is.${quality}`),
    install: (scope) =>
      applyBuff(unitOf(scope), { key: { quality }, flags: QUALITIES[quality], persistent: true }),
  });
}

/** The modifiers, once for every `layers` layers that the named bonds have while active. */
export function scaling(mods: Modifiers, layers: number, bondIds: readonly string[]): BattleEffect {
  return defineEffect({
    describe: (reading) =>
      text('battle.scaling', {
        mods: describeModifiers(mods, reading),
        layers,
        bonds: bondIds.map((id) => nameOf('bond', id)),
      }),
    install(scope) {
      const unit = unitOf(scope);
      const key = {};
      const update = (): void => {
        const bonds = bondIds.map((id) => playerOf(scope).bonds.get(id));
        const stacks = Math.floor(
          bonds.reduce((total, bond) => total + (bond?.active ? bond.layers : 0), 0) / layers,
        );
        if (stacks === 0) return;
        applyBuff(unit, { key, mode: 'keep', mods, persistent: true });
        const held = findBuff(unit, key);
        if (held && held.stacks !== stacks) setStacks(unit, held, stacks);
      };
      update();
      whenLayersChange(scope, update);
    },
  });
}

/** Of several copies of one aura, only the strongest acts. All auras of SP count as one. */
export function aura(who: Selector, mods: ModifierValues, ...conditions: Condition[]): BattleEffect {
  const givesSp = Object.keys(mods).join() === 'spRate';
  const key = givesSp ? 'spAura' : {};
  return defineEffect({
    describe: (reading) =>
      sentence(
        ...describeAll(conditions, reading),
        text(givesSp ? 'battle.spAura' : who.isOne ? 'battle.auraOnOne' : 'battle.aura', {
          who: who.name,
          mods: describeModifiers(mods, reading),
        }),
      ),
    install(scope) {
      const allows = bindAll(scope, conditions);
      const pick = who.bind(scope);
      const spread = (): void => {
        if (!allows(NOBODY)) return;
        const read = readModifiers(mods, scope);
        const strength = Object.values(read).reduce((total, value) => total + Math.abs(value), 0);
        const def = { key, mode: 'strongest', strength, mods: read } as const;
        for (const unit of pick(NOBODY)) applyBuff(unit, def, AURA_LINGER);
      };
      duringEachStay(scope, (holds) => repeat(scope.field, AURA_PERIOD, holds, spread));
    },
  });
}

/** Multiplies the holder's damage whenever the conditions hold for a hit. */
export function deals(factor: Value, ...conditions: Condition<Hit>[]): BattleEffect {
  return defineEffect({
    describe(reading) {
      const worded = (role: Condition['role']) =>
        describeAll(
          conditions.filter((part) => part.role === role),
          reading,
        );
      return sentence(
        ...worded('condition'),
        text('battle.deals', { factor: describeValue(factor, reading) }),
        ...worded('limit'),
      );
    },
    install(scope) {
      const allows = bindAll(scope, conditions);
      hear(scope, 'source', 'hit', (hit) => {
        if (allows(hit)) hit.factor *= readValue(factor, scope);
      });
    },
  });
}

/** A share of the holder's damage of one type also fills a gauge. */
export function buildsUpWith(type: DamageType, element: Element, percent: number): BattleEffect {
  return defineEffect({
    describe: () =>
      text('battle.buildsUp', {
        type: text(`battle.damage.${type}`),
        element: nameOf('element', element),
        percent,
      }),
    install: (scope) =>
      hear(scope, 'source', 'damaged', (hit) => {
        if (hit.type === type) fillGauge(scope.unit, hit.target, element, (hit.amount * percent) / 100);
      }),
  });
}

/** While its skill is off, the holder does not attack and has these modifiers. */
export function idleWithoutSkill(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => text('battle.idle', { mods: describeModifiers(mods, reading) }),
    install(scope) {
      const unit = unitOf(scope);
      const key = {};
      const idle = (): void => applyBuff(unit, { key, mods, flags: DISARMED, persistent: true });
      idle();
      hear(scope, 'source', 'skillStart', () => removeKey(unit, key));
      hear(scope, 'source', 'skillEnd', idle);
    },
  });
}
