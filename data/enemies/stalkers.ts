import type { EnemyDef } from '#sim/content.ts';
import { atMost, deals, is } from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const stalkers: EnemyDef[] = [
  enemy({
    id: 'shade-crab',
    build: 'infantry',
    stats: { hp: 2500, atk: 280, def: 100, res: 25 },
    strengthFactor: 0.5,
    abilities: [is('stealthy')],
  }),
  enemy({
    id: 'mist-hound',
    build: 'runner',
    stats: { hp: 2700, atk: 310, def: 130, res: 20, speed: 1.4 },
    strengthFactor: 0.4,
    abilities: [is('stealthy'), deals(2, atMost(1))],
  }),
  enemy({
    id: 'drowned-stalker',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 8500, atk: 680, def: 250, res: 20 },
    reach: 1.8,
    attackTime: 4,
    strengthFactor: 0.4,
    swing: { length: 1, strikeAt: 0.5 },
    abilities: [is('stealthy')],
  }),
];
