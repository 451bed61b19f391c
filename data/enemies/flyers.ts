import type { EnemyDef } from '#sim/content.ts';
import {
  attackMade,
  aura,
  buff,
  inflict,
  on,
  otherEnemiesWithin,
  self,
  to,
  unlessSilenced,
} from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const flyers: EnemyDef[] = [
  enemy({
    id: 'drift-eye',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 800, atk: 0, def: 50, res: 0, weight: 0 },
    attack: null,
  }),
  enemy({
    id: 'gale-ray',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 1550, atk: 220, def: 50, res: 0, speed: 1.1 },
    reach: 2,
    attackTime: 2.5,
  }),
  enemy({
    id: 'watcher',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4500, atk: 0, def: 100, res: 40 },
    attack: null,
    strengthFactor: 0.7,
    abilities: [aura(otherEnemiesWithin(2.5), { def: 300 }, unlessSilenced)],
  }),
  enemy({
    id: 'keg-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 15500, atk: 600, def: 150, res: 30 },
    reach: 1.8,
    attack: { delivery: 'bomb', atkPct: 250, splash: { radius: 1.2, share: 1 } },
    abilities: [on(attackMade, to(self, buff({ speedTimes: 1.5 }), inflict('disarm', Infinity)))],
  }),
];
