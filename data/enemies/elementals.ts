import type { EnemyDef } from '#sim/content.ts';
import { atk, attackHit, buildUp, on, target, to } from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const elementals: EnemyDef[] = [
  enemy({
    id: 'sting-urchin',
    build: 'infantry',
    stats: { hp: 3300, atk: 240, def: 150, res: 20 },
    strengthFactor: 0.8,
    abilities: [on(attackHit, to(target, buildUp('neural', atk(40))))],
  }),
  enemy({
    id: 'tide-cantor',
    build: 'veteran',
    stats: { hp: 5500, atk: 330, def: 220, res: 20 },
    reach: 2,
    attackTime: 3.5,
    strengthFactor: 0.6,
    attack: { type: 'arts' },
    swing: { length: 1, strikeAt: 0.5 },
    abilities: [on(attackHit, to(target, buildUp('erosion', atk(60))))],
  }),
  enemy({
    id: 'abyss-abbot',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 11000, atk: 380, def: 200, res: 40, weight: 3 },
    reach: 2.5,
    strengthFactor: 0.5,
    attack: { type: 'arts', targets: 2 },
    swing: { length: 1.2, strikeAt: 0.7 },
    immune: ['sleep'],
    abilities: [on(attackHit, to(target, buildUp('decay', atk(80))))],
  }),
];
