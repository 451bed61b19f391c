// They take the place of wave enemies, and pay whoever kills them.
import type { EnemyDef } from '#sim/content.ts';
import {
  directionalGuard,
  gainPermanently,
  hurt,
  inflict,
  is,
  on,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { onHit } from './abilities.ts';
import { enemy } from './define.ts';

/** Turns its shield to the left or the right, whichever has more operators; to the left if they are even. */
function guardsCrowdedSide(percent: number): BattleEffect {
  return directionalGuard('facesTheCrowd', percent, ({ x, field }, from) => {
    let lean = 0;
    for (const ally of field.allies)
      if (ally.alive && ally.role.kind === 'operator') lean += Math.sign(ally.x - x);
    return lean > 0 ? from.x > x : from.x < x;
  });
}

export const couriers: EnemyDef[] = [
  enemy({
    id: 'bolting-courier',
    build: 'veteran',
    stats: { hp: 3000, atk: 0, def: 100, res: 10, speed: 0.5 },
    attack: null,
    abilities: [is('unblockable'), on(hurt, gainPermanently({ speedTimes: 4 }))],
  }),
  enemy({
    id: 'shield-courier',
    build: 'veteran',
    stats: { hp: 3500, atk: 0, def: 100, res: 10, speed: 0.6 },
    attack: null,
    abilities: [is('unblockable'), guardsCrowdedSide(80)],
  }),
  enemy({
    id: 'masked-courier',
    build: 'infantry',
    stats: { hp: 4500, atk: 250, def: 120, res: 20 },
    attackTime: 5,
    abilities: [is('stealthy'), onHit(inflict('stun', 3.5))],
  }),
  enemy({
    id: 'stout-courier',
    build: 'veteran',
    stats: { hp: 7500, atk: 420, def: 300, res: 20, speed: 1 },
    immune: ['stun', 'freeze', 'levitate'],
  }),
];
