import type { EnemyDef } from '#sim/content.ts';
import { dies, is, on, release, self, spawned, to, ward } from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const spat = enemy({
  id: 'spat',
  build: 'infantry',
  stats: { hp: 2, atk: 0, def: 0, res: 0, speed: 0.8, weight: 0 },
  attack: null,
  hitCount: true,
  abilities: [is('unblockable')],
});

export const broods: EnemyDef[] = [
  spat,
  enemy({
    id: 'brood-crab',
    build: 'infantry',
    stats: { hp: 2000, atk: 310, def: 0, res: 20 },
    strengthFactor: 0.5,
    abilities: [on(dies, release(spat, 2))],
  }),
  enemy({
    id: 'glass-hound',
    build: 'runner',
    stats: { hp: 3000, atk: 350, def: 60, res: 0, speed: 1.4 },
    strengthFactor: 0.6,
    abilities: [on(spawned, to(self, ward()))],
  }),
  enemy({
    id: 'brood-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8000, atk: 700, def: 350, res: 30 },
    strengthFactor: 0.5,
    swing: { length: 1.2, strikeAt: 0.6 },
    abilities: [on(dies, release(spat, 4))],
  }),
];
