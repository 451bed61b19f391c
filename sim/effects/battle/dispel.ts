import { stripBuffs } from '../../battle/buffs.ts';
import { action } from '../actions/buffs.ts';
import type { Action } from '../parts.ts';

function stripping(which: 'harmful' | 'helpful'): (strength?: 'strong') => Action {
  return (strength) =>
    action(
      `strip.${which}.${strength ?? 'any'}`,
      () => ({}),
      (_, target) => stripBuffs(target, which, strength === 'strong'),
    );
}

export const cleanse = stripping('harmful');
export const dispel = stripping('helpful');
