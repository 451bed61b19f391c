// Effects that reach the units around the holder for as long as they stay there.
import { applyBuff, type BuffDef } from '../../battle/units/buffs.ts';
import { STEALTH } from '../../battle/units/flags.ts';
import { standsIn } from '../../battle/combat/hit-box.ts';
import { NOBODY } from '../../battle/tick/hooks.ts';
import { allyOf, unitOf, type Scope } from '../../battle/tick/scope.ts';
import { applyStatus } from '../../battle/units/statuses.ts';
import { within } from '../../battle/combat/targeting.ts';
import type { Field } from '../../battle/field.ts';
import type { Modifiers } from '../../battle/units/modifiers.ts';
import type { Enemy } from '../../battle/units/unit.ts';
import { remembered } from '../../remembered.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { repeatWhileActive } from '../listeners.ts';
import { bindAll, defineEffect, wordedEffect, type Condition, type Selector } from '../parts.ts';
import { describeRule } from '../rule-text.ts';
import { describeTiles } from '../sentences.ts';
import { describeState } from '../states.ts';
import { hasFormula, readModifiers, type ModifierValues } from '../values.ts';

const AURA_PERIOD = 0.5;
/** A little longer than the period, so that an aura does not flicker. */
const AURA_LINGER = 0.6;

/** Of several copies of one aura, only the strongest acts. All auras of SP count as one. */
export function aura(who: Selector, mods: ModifierValues, ...conditions: Condition[]): BattleEffect {
  const givesSp = Object.keys(mods).join() === 'spRate';
  const key = givesSp ? 'spAura' : {};
  const buffOf = (read: Modifiers): BuffDef => {
    const strength = Object.values(read).reduce((total, value) => total + Math.abs(value), 0);
    return { key, mode: 'strongest', strength, mods: read };
  };
  const fixed = hasFormula(mods) ? null : buffOf(mods as Modifiers);
  const unrenewedOn = remembered<Field, Unrenewed>(() => ({ clock: -1, seen: 0, enemies: [] }));
  return defineEffect({
    describe(reading) {
      const state = describeState(mods, reading, who.isOne ? 1 : 2);
      const clauses = [text('battle.aura', { who: who.name, state })];
      const notes = givesSp ? [text('battle.strongestAura')] : [];
      return describeRule({ clauses, conditions, notes }, { ...reading, holder: undefined });
    },
    install(scope) {
      const allows = bindAll(scope, conditions);
      const pick = who.bind(scope);
      const spread = (): void => {
        if (!allows(NOBODY)) return;
        const def = fixed ?? buffOf(readModifiers(mods, scope));
        if (fixed && who.picksEnemy) renewOnEnemies(scope, who.picksEnemy, fixed, unrenewedOn(scope.field));
        else for (const unit of pick(NOBODY)) applyBuff(unit, def, AURA_LINGER);
      };
      repeatWhileActive(scope, AURA_PERIOD, spread);
    },
  });
}

/** The enemies on which no copy of an aura has renewed it at this buff clock, of the field's first `seen`. */
interface Unrenewed {
  clock: number;
  seen: number;
  enemies: Enemy[];
}

/** A second renewal in one tick changes nothing, so a crowd of holders goes through the crowd only once. */
function renewOnEnemies(
  scope: Scope,
  picks: NonNullable<Selector['picksEnemy']>,
  def: BuffDef,
  unrenewed: Unrenewed,
): void {
  const { field } = scope;
  if (unrenewed.clock !== field.buffClock)
    Object.assign(unrenewed, { clock: field.buffClock, seen: 0, enemies: [] });
  const left: Enemy[] = [];
  const offer = (enemy: Enemy): void => {
    if (picks(scope, enemy)) applyBuff(enemy, def, AURA_LINGER);
    else left.push(enemy);
  };
  for (const enemy of unrenewed.enemies) offer(enemy);
  while (unrenewed.seen < field.enemies.length) offer(field.enemies[unrenewed.seen++] as Enemy);
  unrenewed.enemies = left;
}

/** Within a radius, or else in the holder's range. Selectors skip the stealthy, so it picks its own targets. */
export function revealsStealth(radius?: number): BattleEffect {
  const wording = radius
    ? text('battle.reveals', { radius: describeTiles(radius) })
    : text('battle.revealsInRange');
  return wordedEffect(wording, (scope) =>
    repeatWhileActive(scope, AURA_PERIOD, () => {
      const { enemies } = scope.field;
      for (const enemy of radius ? within(enemies, unitOf(scope), radius) : enemies) {
        if (enemy.flags & STEALTH && (radius || standsIn(allyOf(scope).rangeCells, enemy)))
          applyStatus(scope.unit, enemy, 'revealed', AURA_LINGER);
      }
    }),
  );
}
