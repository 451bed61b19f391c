import type { EnemyDef } from '#sim/content.ts';
import {
  alliesInside,
  alliesWithin,
  atk,
  attackHit,
  bleed,
  dies,
  every,
  on,
  self,
  strike,
  target,
  to,
  zone,
} from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const blighters: EnemyDef[] = [
  enemy({
    id: 'bilge-crab',
    build: 'infantry',
    stats: { hp: 4000, atk: 340, def: 100, res: 20 },
    strengthFactor: 0.8,
    abilities: [
      on(dies, zone(self, { look: 'pool', radius: 2, seconds: 8 }, to(alliesInside, strike(50, 'arts')))),
    ],
  }),
  enemy({
    id: 'lurehound',
    build: 'runner',
    stats: { hp: 4800, atk: 390, def: 100, res: 20, speed: 1.4 },
    strengthFactor: 0.6,
    abilities: [on(attackHit, to(target, bleed(100, 'arts', 10)))],
  }),
  enemy({
    id: 'blight-urchin',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 12000, atk: 550, def: 500, res: 20, speed: 0.7 },
    strengthFactor: 0.6,
    immune: ['slow', 'sluggish'],
    abilities: [on(every(1), to(alliesWithin(1.5), strike(atk(20), 'arts')))],
  }),
];
