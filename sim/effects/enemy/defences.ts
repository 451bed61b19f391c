import { applyBuff, type BuffDef } from '../../battle/buffs.ts';
import type { Hit } from '../../battle/hit.ts';
import type { Modifiers } from '../../battle/modifiers.ts';
import { enemyOf } from '../../battle/scope.ts';
import { repeat } from '../../battle/timers.ts';
import type { Enemy, Unit } from '../../battle/unit.ts';
import { text } from '../../text.ts';
import { ward } from '../actions/buffs.ts';
import { defineEffect, duringEachStay, hear, type Action, type Step } from '../parts.ts';
import { enemiesAround } from '../selectors/enemies.ts';
import { hurt } from '../triggers/holder.ts';
import { describeModifiers, describeTiles } from '../values.ts';
import type { BattleEffect } from '../effect.ts';

const RANKS_RADIUS = 1.5;
const RANKS_PERIOD = 0.5;

/** Each of the first `hits` hits takes this much DEF and RES away for good. */
export function ablative(def: number, res: number, hits: number): BattleEffect {
  const chipped: BuffDef = {
    key: {},
    mode: 'stack',
    maxStacks: hits,
    mods: { def: -def, res: -res },
    persistent: true,
  };
  return defineEffect({
    describe: () => text(res > 0 ? 'enemy.ablative' : 'enemy.ablativeDef', { def, res, hits }),
    install: (scope) => hurt.bind(scope, ({ target }) => applyBuff(target, chipped)),
  });
}

const isBlow = ({ type }: Hit): boolean => type === 'physical' || type === 'arts';

function guards(
  wording: string,
  percent: number,
  covers: (enemy: Enemy, from: Unit) => boolean,
): BattleEffect {
  return defineEffect({
    describe: () => text(`enemy.${wording}`, { percent }),
    install(scope) {
      const enemy = enemyOf(scope);
      hear(scope, 'target', 'hit', (hit) => {
        if (hit.source && isBlow(hit) && covers(enemy, hit.source)) hit.factor *= (100 - percent) / 100;
      });
    },
  });
}

export function guardsFront(percent: number): BattleEffect {
  return guards(
    'guardsFront',
    percent,
    ({ x, y, headingX, headingY }, from) => (from.x - x) * headingX + (from.y - y) * headingY > 0,
  );
}

/** Turns its shield to the left or the right, whichever has more operators; to the left if they are even. */
export function facesTheCrowd(percent: number): BattleEffect {
  return guards('facesTheCrowd', percent, ({ x, field }, from) => {
    let lean = 0;
    for (const ally of field.allies)
      if (ally.alive && ally.role.kind === 'operator') lean += Math.sign(ally.x - x);
    return lean > 0 ? from.x > x : from.x < x;
  });
}

export const ignoresPhysical: BattleEffect = defineEffect({
  describe: () => text('enemy.ignoresPhysical'),
  install: (scope) =>
    hear(scope, 'target', 'hit', (hit) => {
      if (hit.type !== 'arts' && hit.type !== 'true') hit.cancelled = true;
    }),
});

export function closesRanks(def: number): BattleEffect {
  const key = {};
  return defineEffect({
    describe: () => text('enemy.closesRanks', { def, radius: describeTiles(RANKS_RADIUS) }),
    install(scope) {
      const enemy = enemyOf(scope);
      let counted = 0;
      const recount = (): void => {
        const alike = enemiesAround(scope, enemy, RANKS_RADIUS).filter(
          (other) => other !== enemy && other.record === enemy.record,
        ).length;
        if (alike !== counted) applyBuff(enemy, { key, mods: { def: def * alike }, persistent: true });
        counted = alike;
      };
      duringEachStay(scope, (holds) => repeat(scope.field, RANKS_PERIOD, holds, recount));
    },
  });
}

/** A ward that comes with all its charges at once. */
export function wardOf(hits: number): Action {
  const charge = ward(hits);
  return {
    describe: (target, isSelf) =>
      text(isSelf ? 'battle.do.gain' : 'battle.do.give', {
        target,
        what: text('enemy.wardOf', { count: hits }),
      }),
    bind(scope) {
      const add = charge.bind(scope);
      return (target, signal) => {
        for (let given = 0; given < hits; given++) add(target, signal);
      };
    },
  };
}

/** Modifiers that it keeps for the rest of the battle, and that nothing dispels. */
export function hardens(mods: Modifiers): Step {
  const kept: BuffDef = { key: {}, mode: 'keep', mods, persistent: true };
  return {
    role: 'step',
    describe: (reading) => [text('enemy.step.hardens', { mods: describeModifiers(mods, reading) })],
    bind: (scope) => () => applyBuff(enemyOf(scope), kept),
  };
}
