// Strategies that reach the whole team while their holder lives.
import { nameOf, text } from '../../text.ts';
import type { BattleEffect } from '../effect.ts';
import type { Couriers, PrepEffect } from './prep-effect.ts';

export function forTheTeam(key: string, effect: BattleEffect): PrepEffect {
  return {
    phase: 'prep',
    lasting: { key, effect },
    forTeam: true,
    describe: (reading) => text('prep.team.shared', { effect: effect.describe(reading) }),
  };
}

export function sendsCouriers(couriers: Couriers): PrepEffect {
  const { from, most, pay, enemies } = couriers;
  return {
    phase: 'prep',
    couriers,
    describe: () =>
      text('prep.team.couriers', {
        from,
        most,
        count: pay,
        enemies: enemies.map((id) => nameOf('enemy', id)),
      }),
  };
}
