// Ways of surviving a lethal hit.
import type { Signals } from '../../battle/tick/hooks.ts';
import { text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import { onHook } from '../listeners.ts';
import { wordedEffect } from '../parts.ts';

/** Priorities on `fatal`: the first saver to succeed ends it. */
export const SAVER_ORDER = { undying: 5, kit: 4, undyingItem: 3, item: 2, strategy: 1 } as const;

export function saveAt(fatal: Signals['fatal'], hp: number): void {
  fatal.target.hp = hp;
  fatal.cancelled = true;
}

export function limitedSaver(count: number): (fatal: Signals['fatal']) => void {
  let left = count;
  return (fatal) => {
    if (left-- > 0) saveAt(fatal, fatal.target.maxHp);
  };
}

/** For a skill: HP stays at 1 or more while it runs. */
export const undying: BattleEffect = wordedEffect(text('battle.save.undying'), (scope) =>
  onHook(scope, 'target', 'fatal', (fatal) => saveAt(fatal, 1), SAVER_ORDER.undying),
);

export function savesItself(count: number, from: 'kit' | 'item'): BattleEffect {
  return wordedEffect(text('battle.save.itself', { count }), (scope) =>
    onHook(scope, 'target', 'fatal', limitedSaver(count), SAVER_ORDER[from]),
  );
}
