// Conditions on how the holder stands at this moment.
import { applyBuff, findBuff, removeKey, type BuffDef } from '../../battle/buffs.ts';
import { distanceSquared } from '../../battle/cells.ts';
import { listen, NOBODY } from '../../battle/hooks.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { allyOf, playerOf, unitOf, type Scope } from '../../battle/scope.ts';
import { alliesIn, needsHeal } from '../../battle/targeting.ts';
import { ticksFor } from '../../battle/time.ts';
import { hpRatio } from '../../battle/unit.ts';
import { describeAll, type BattleEffect } from '../effect.ts';
import { condition } from './holder.ts';
import { bindAll, defineEffect, sentence, type Condition } from '../parts.ts';
import { describeModifiers } from '../values.ts';

export const hpBelow = (percent: number): Condition =>
  condition('hpBelow', (scope) => hpRatio(unitOf(scope)) < percent / 100, { percent });

export const hpAbove = (percent: number): Condition =>
  condition('hpAbove', (scope) => hpRatio(unitOf(scope)) > percent / 100, { percent });

export const isBlocking = condition('blocking', (scope) => allyOf(scope).blocking.length > 0);
export const blocksNothing = condition('blocksNothing', (scope) => allyOf(scope).blocking.length === 0);
export const skillRuns = condition('skillRuns', (scope) => allyOf(scope).skill?.active === true);

export const inSecondHalf = condition('secondHalf', (scope) => {
  const { skill } = allyOf(scope);
  return skill !== null && skill.active && skill.ticksLeft * 2 <= ticksFor(skill.def.seconds);
});

export const standsAlone = condition('standsAlone', (scope) => {
  for (const other of playerOf(scope).operators) {
    if (other !== scope.unit && other.alive && distanceSquared(other, unitOf(scope)) <= 1) return false;
  }
  return true;
});

/** The holder counts too. */
export function operatorsInRow(scope: Scope): number {
  const { row } = unitOf(scope).cell;
  return playerOf(scope).operators.filter(({ alive, cell }) => alive && cell.row === row).length;
}

export const rowHolds = (operators: number): Condition =>
  condition('rowHolds', (scope) => operatorsInRow(scope) >= operators, { operators });

/** Modifiers that come and go with the conditions, which are tested as each tick ends. */
export function whilst(mods: Modifiers, ...conditions: Condition[]): BattleEffect {
  return defineEffect({
    describe: (reading) => sentence(...describeAll(conditions, reading), describeModifiers(mods, reading)),
    install(scope) {
      const ally = allyOf(scope);
      const allows = bindAll(scope, conditions);
      const def: BuffDef = { key: {}, mods };
      listen(scope.field, scope.field.hooks, 'tick', () => {
        const due = ally.alive && (!scope.inSkill || ally.skill?.active === true) && allows(NOBODY);
        if (due === (findBuff(ally, def.key) !== undefined)) return;
        if (due) applyBuff(ally, def);
        else removeKey(ally, def.key);
      });
    },
  });
}

export function allyBelow(percent: number): Condition {
  return condition(
    'allyBelow',
    (scope) => {
      const healer = allyOf(scope);
      return alliesIn(healer.rangeCells).some(
        (ally) => needsHeal(healer, ally) && hpRatio(ally) < percent / 100,
      );
    },
    { percent },
  );
}
