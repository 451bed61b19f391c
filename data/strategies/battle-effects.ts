// The effects that only one battle strategy has.
import { applyBuff } from '#sim/battle/units/buffs.ts';
import { listen } from '#sim/battle/tick/hooks.ts';
import { addLayers } from '#sim/battle/tick/layers.ts';
import type { Modifiers } from '#sim/battle/units/modifiers.ts';
import { allyOf, playerOf } from '#sim/battle/tick/scope.ts';
import { summon } from '#sim/battle/units/summons.ts';
import type { SummonDef } from '#sim/content.ts';
import {
  bounded,
  condition,
  defineEffect,
  describedAction,
  describeModifiers,
  fieldPosition,
  hookEffect,
  limitedSaver,
  paragraph,
  perCount,
  SAVER_ORDER,
  summonCard,
  wordedEffect,
  type Action,
  type BattleEffect,
  type Formula,
  type Step,
} from '#sim/effects/index.ts';
import { MEDIC_TILE } from '#sim/stage.ts';
import { nameOf, text } from '#sim/text.ts';

export const hasTwin = condition('hasTwin', (scope) => {
  const { role } = allyOf(scope);
  return (
    role.kind === 'operator' && playerOf(scope).spec.units.filter(({ id }) => id === role.spec.id).length > 1
  );
});

/** On its owner's board, as the battle began. */
export const inRightmostColumn = condition('rightmostColumn', (scope) => {
  const { role } = allyOf(scope);
  return role.kind === 'operator' && playerOf(scope).spec.units.every(({ col }) => col <= role.spec.col);
});

export function perEliteFielded(each: number): Formula {
  return perCount(
    each,
    text('battle.value.perElite'),
    (scope) => playerOf(scope).spec.units.filter(({ golden }) => golden).length,
  );
}

/** For the holder. It stacks without limit, and outlasts a knock-out. */
export function permanentBuff(mods: Modifiers): Action {
  const key = {};
  return describedAction(
    (_target, _isSelf, reading) =>
      bounded(
        text('battle.do.gain', { what: describeModifiers(mods, reading) }),
        text('battle.do.keepsForBattle'),
      ),
    (_, unit) => applyBuff(unit, { key, mode: 'stack', mods, persistent: true }),
  );
}

/** The holder's tier, even to an inactive bond. */
export function tierToLayers(bondId: string): Step {
  return {
    role: 'step',
    gainsLayers: true,
    describe: () => [text('battle.gear.tierToLayers', { bond: nameOf('bond', bondId) })],
    bind: (scope) => () => {
      const { role } = allyOf(scope);
      if (role.kind === 'operator')
        addLayers(scope.field, null, playerOf(scope), bondId, role.def.tier, true);
    },
  };
}

/** The effect is held only by a player with exactly `count` active bonds, or with that many `orMore`. */
export function withActiveBonds(count: number, effect: BattleEffect, { orMore = false } = {}): BattleEffect {
  const wording = orMore ? 'battle.each.fromBonds' : 'battle.each.exactBonds';
  return defineEffect({
    parts: [effect],
    describe: (reading) => text(wording, { bonds: count, effect: effect.describe(reading) }),
    install(scope) {
      const active = playerOf(scope).spec.bonds.filter((bond) => bond.active).length;
      if (orMore ? active >= count : active === count) effect.install(scope);
    },
  });
}

/** For a strategy: all of a player's operators share the saves. */
export function savesOperators(count: number): BattleEffect {
  return wordedEffect(text('battle.save.operators', { count }), (scope) => {
    const save = limitedSaver(count);
    for (const operator of playerOf(scope).operators) {
      listen(scope.field, operator.asTarget, 'fatal', save, SAVER_ORDER.strategy);
    }
  });
}

/** A medic that takes no slot. With enough elites on the field, the senior comes instead. */
export function fieldMedic(junior: SummonDef, senior: SummonDef, elites = 2): BattleEffect {
  return hookEffect(
    paragraph([
      text('battle.installation.medic', {
        junior: nameOf('summon', junior.id),
        senior: nameOf('summon', senior.id),
        elites,
      }),
      summonCard(junior),
      summonCard(senior),
    ]),
    'field',
    'battleStart',
    (_, scope) => {
      const player = playerOf(scope);
      const post = fieldPosition(scope, MEDIC_TILE);
      const def = player.spec.units.filter(({ golden }) => golden).length >= elites ? senior : junior;
      if (!post.cell.occupant) summon(scope.field, { def, player, owner: null, ...post });
    },
  );
}
