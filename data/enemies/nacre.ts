import type { EnemyDef } from '#sim/content.ts';
import { fickle, passive } from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

const nacreShell = fickle({ res: 70 });

export const nacre: EnemyDef[] = [
  enemy({
    id: 'pearl-crab',
    build: 'infantry',
    stats: { hp: 3000, atk: 280, def: 110, res: 0 },
    strengthFactor: 0.8,
    abilities: [nacreShell],
  }),
  enemy({
    id: 'floe-hound',
    build: 'veteran',
    stats: { hp: 6000, atk: 450, def: 350, res: 0, speed: 1 },
    strengthFactor: 0.8,
    abilities: [nacreShell],
  }),
  enemy({
    id: 'nacre-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8000, atk: 750, def: 650, res: 0 },
    strengthFactor: 0.6,
    swing: { length: 1.2, strikeAt: 0.6 },
    abilities: [nacreShell, passive({ taunt: 1 })],
  }),
];
