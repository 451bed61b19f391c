// Modifiers and qualities of the holder itself.
import { applyBuff, findBuff, removeKey, setStacks, type BuffDef } from '../../battle/units/buffs.ts';
import { AIRBORNE, DISARMED, NO_HEAL, STEALTH, UNBLOCKABLE } from '../../battle/units/flags.ts';
import { listen, NOBODY } from '../../battle/tick/hooks.ts';
import type { AdditiveModifiers, Modifiers } from '../../battle/units/modifiers.ts';
import { allyOf, playerOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import type { Ally } from '../../battle/units/unit.ts';
import { text, type Text } from '../../text.ts';
import { unlessSilenced } from '../conditions/holder.ts';
import type { BattleEffect, Reading } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { bindAll, defineEffect, holdsNow, wordedEffect, type Condition } from '../parts.ts';
import { describeRule, readingFor } from '../rule-text.ts';
import { describeOwnState } from '../states.ts';
import {
  describeModifiers,
  hasFormula,
  perActiveLayers,
  readModifiers,
  type ModifierValues,
} from '../values.ts';

function whenLayersChange(scope: Scope, update: () => void): void {
  onHook(scope, 'field', 'layersChanged', ({ player }) => player === scope.player && update());
}

function describePassive(mods: ModifierValues, conditions: Condition[], known: Reading): Text {
  const reading = readingFor(conditions, known);
  return describeRule({ clauses: describeOwnState(mods, reading), conditions }, reading);
}

/** Modifiers for the whole battle. The conditions are tested once, as it starts. */
export function passive(mods: ModifierValues, ...conditions: Condition[]): BattleEffect {
  return defineEffect({
    describe: (reading) => describePassive(mods, conditions, reading),
    install(scope) {
      if (!holdsNow(scope, ...conditions)) return;
      const key = {};
      const update = (): void =>
        applyBuff(unitOf(scope), { key, mods: readModifiers(mods, scope), persistent: true });
      update();
      if (hasFormula(mods)) whenLayersChange(scope, update);
    },
  });
}

/** Modifiers that Silence turns off for as long as it lasts. */
export function passiveUnlessSilenced(mods: Modifiers): BattleEffect {
  return defineEffect({
    describe: (reading) => describePassive(mods, [unlessSilenced], reading),
    install: (scope) => applyBuff(unitOf(scope), { key: mods, mods, persistent: true, silenceable: true }),
  });
}

/** Modifiers that come and go with the conditions, which are tested as each tick ends. */
export function passiveWhile(mods: Modifiers, ...conditions: Condition[]): BattleEffect {
  return defineEffect({
    describe: (reading) => describePassive(mods, conditions, reading),
    install(scope) {
      const ally = allyOf(scope);
      const allows = bindAll(scope, conditions);
      const def: BuffDef = { key: {}, mods };
      // A unit's list of buffs is replaced when it changes, so the same list need not be searched again.
      let searched: Ally['buffs'] | null = null;
      let isOn = false;
      listen(scope.field, scope.field.hooks, 'tick', () => {
        const due = ally.alive && (!scope.inSkill || ally.skill?.active === true) && allows(NOBODY);
        if (searched !== ally.buffs) isOn = findBuff(ally, def.key) !== undefined;
        searched = ally.buffs;
        if (due === isOn) return;
        if (due) applyBuff(ally, def);
        else removeKey(ally, def.key);
      });
    },
  });
}

/** The modifiers, once for every `layers` layers that the named bonds have while active. */
export function passivePerLayers(
  mods: AdditiveModifiers,
  layers: number,
  bondIds: readonly string[],
): BattleEffect {
  return defineEffect({
    describe(reading) {
      const rates = Object.entries(mods).map(([stat, each]) => [
        stat,
        perActiveLayers(each, layers, bondIds),
      ]);
      return describePassive(Object.fromEntries(rates), [], reading);
    },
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

/** Percentages then apply to the raised base. */
export function baseStatsTimes(factor: number): BattleEffect {
  return wordedEffect(text('battle.trait.baseTimes', { factor }), (scope) => {
    const unit = unitOf(scope);
    const { atk, hp } = unit.base;
    applyBuff(unit, { key: {}, mods: { atk: atk * factor - atk, hp: hp * factor - hp }, persistent: true });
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
      onHook(scope, 'source', 'skillStart', () => removeKey(unit, key));
      onHook(scope, 'source', 'skillEnd', idle);
    },
  });
}

const QUALITIES = { unblockable: UNBLOCKABLE, stealthy: STEALTH, refusesHeals: NO_HEAL, blocksAir: AIRBORNE };

export function is(quality: keyof typeof QUALITIES): BattleEffect {
  return wordedEffect(text(`battle.is.${quality}`), (scope) =>
    applyBuff(unitOf(scope), { key: { quality }, flags: QUALITIES[quality], persistent: true }),
  );
}
