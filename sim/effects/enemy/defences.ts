// Abilities that change the damage an enemy takes.
import { applyBuff, type BuffDef } from '../../battle/units/buffs.ts';
import type { Hit } from '../../battle/combat/hit.ts';
import { enemyOf } from '../../battle/tick/scope.ts';
import type { Enemy, Unit } from '../../battle/units/unit.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { wordedEffect } from '../parts.ts';
import { hurt } from '../triggers/holder.ts';

/** Each of the first `hits` hits takes this much DEF and RES away for good. */
export function losesArmourPerHit(def: number, res: number, hits: number): BattleEffect {
  const chipped: BuffDef = {
    key: {},
    mode: 'stack',
    maxStacks: hits,
    mods: { def: -def, res: -res },
    persistent: true,
  };
  return wordedEffect(text(res > 0 ? 'enemy.ablative' : 'enemy.ablativeDef', { def, res, hits }), (scope) =>
    hurt.bind(scope, ({ target }) => applyBuff(target, chipped)),
  );
}

const isPhysicalOrArts = ({ type }: Hit): boolean => type === 'physical' || type === 'arts';

export function directionalGuard(
  wording: string,
  percent: number,
  covers: (enemy: Enemy, from: Unit) => boolean,
): BattleEffect {
  return wordedEffect(text(`enemy.${wording}`, { percent }), (scope) => {
    const enemy = enemyOf(scope);
    onHook(scope, 'target', 'hit', (hit) => {
      if (hit.source && isPhysicalOrArts(hit) && covers(enemy, hit.source))
        hit.factor *= (100 - percent) / 100;
    });
  });
}

export function guardsFront(percent: number): BattleEffect {
  return directionalGuard(
    'guardsFront',
    percent,
    ({ x, y, headingX, headingY }, from) => (from.x - x) * headingX + (from.y - y) * headingY > 0,
  );
}
