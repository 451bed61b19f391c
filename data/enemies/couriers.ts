// They take the place of wave enemies, and pay whoever kills them.
import type { EnemyDef } from '#sim/content.ts';
import { hurt, inflict, is, on } from '#sim/effects/index.ts';
import { facesTheCrowd, hardens } from '#sim/effects/enemy/index.ts';
import { onHit } from './abilities.ts';
import { enemy } from './define.ts';

export const couriers: EnemyDef[] = [
  enemy({
    id: 'bolting-courier',
    build: 'veteran',
    stats: { hp: 3000, atk: 0, def: 100, res: 10, speed: 0.5 },
    attack: null,
    abilities: [is('unblockable'), on(hurt, hardens({ speedTimes: 4 }))],
  }),
  enemy({
    id: 'shield-courier',
    build: 'veteran',
    stats: { hp: 3500, atk: 0, def: 100, res: 10, speed: 0.6 },
    attack: null,
    abilities: [is('unblockable'), facesTheCrowd(80)],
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
