// Battle traits that lend, raise or read layer gains.
import { applyBuff, findBuff } from '../../battle/buffs.ts';
import { addLayers, topBond } from '../../battle/layers.ts';
import { playerOf, unitOf } from '../../battle/scope.ts';
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { operatorInFront } from '../selectors/allies.ts';
import { defineEffect, hear, type Selector, type Step } from '../parts.ts';
import { operatorsInRow } from '../conditions/team.ts';
import type { Formula } from '../values.ts';

/** Gives a trait away as the battle starts. No unit takes two that have the same `name`. */
export function lends(name: string, who: Selector, trait: BattleEffect): BattleEffect {
  const key = `lent:${name}`;
  return defineEffect(
    {
      describe: (reading) => text('battle.trait.lends', { who: who.name, trait: trait.describe(reading) }),
      install(scope) {
        const pick = who.bind(scope);
        hear(scope, 'field', 'battleStart', (signal) => {
          for (const unit of pick(signal)) {
            if (findBuff(unit, key)) continue;
            applyBuff(unit, { key, persistent: true });
            trait.install({ ...scope, unit });
          }
        });
      },
    },
    [trait],
  );
}

export function boostsLayersInFront(count: number): BattleEffect {
  return defineEffect(
    {
      describe: () => text('battle.trait.boosts', { count }),
      install(scope) {
        const pick = operatorInFront.bind(scope);
        hear(scope, 'field', 'layerGain', (gain) => {
          if (unitOf(scope).alive && pick(gain)[0] === gain.source) gain.amount += count;
        });
      },
    },
    [{ gainsLayers: true }],
  );
}

/** `cap` is for all bonds together, in one battle. */
export function gainTopLayersByRow(each: number, cap: number): Step {
  return {
    role: 'step',
    gainsLayers: true,
    describe: () => [text('battle.step.capped', { gain: text('battle.trait.byRow', { count: each }), cap })],
    bind(scope) {
      const { field, unit } = scope;
      const player = playerOf(scope);
      let left = cap;
      return () => {
        const top = topBond(field, player);
        const amount = Math.min(left, each * operatorsInRow(scope));
        if (top && amount > 0 && addLayers(field, unit, player, top.bondId, amount)) left -= amount;
      };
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

/** Percentages then apply to the raised base. */
export function baseStatsTimes(factor: number): BattleEffect {
  return defineEffect({
    describe: () => text('battle.trait.baseTimes', { factor }),
    install(scope) {
      const unit = unitOf(scope);
      const { atk, hp } = unit.base;
      applyBuff(unit, { key: {}, mods: { atk: atk * factor - atk, hp: hp * factor - hp }, persistent: true });
    },
  });
}
