import type { EnemyDef } from '#sim/content.ts';
import { ambush, inflict, is, passive } from '#sim/effects/index.ts';
import { explodes, lineBolt, onHit } from '../abilities.ts';
import { enemy } from '../define.ts';

export const stalkerContracts: EnemyDef[] = [
  enemy({
    id: 'dusk-crab',
    build: 'infantry',
    stats: { hp: 4200, atk: 320, def: 320, res: 10 },
    abilities: [is('stealthy')],
  }),
  enemy({
    id: 'drowned-smuggler',
    build: 'veteran',
    stats: { hp: 4500, atk: 240, def: 120, res: 20, speed: 1 },
    abilities: [is('stealthy'), explodes(1.2)],
  }),
  enemy({
    id: 'haze-kelp',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 7500, atk: 450, def: 150, res: 25 },
    abilities: [is('stealthy'), passive({ regen: 80 })],
  }),
  enemy({
    id: 'static-squid',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 7000, atk: 380, def: 180, res: 30 },
    abilities: [is('stealthy'), lineBolt(8, 3)],
  }),
  enemy({
    id: 'gloom-hound',
    rank: 'elite',
    build: 'runner',
    stats: { hp: 11_000, atk: 520, def: 220, res: 25, speed: 1.4 },
    abilities: [is('stealthy'), ambush(2), onHit(inflict('silence', 4))],
  }),
  enemy({
    id: 'drowned-sniper',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 10_000, atk: 560, def: 200, res: 25 },
    reach: 3.2,
    attackTime: 5,
    attack: { priority: 'lowestHp' },
    abilities: [is('stealthy')],
  }),
];
