import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  aura,
  bleed,
  buff,
  every,
  inflict,
  on,
  self,
  strike,
  to,
} from '#sim/effects/index.ts';
import { deathPool, onHit, shellsLeavePools, spitsAtKiller } from '../abilities.ts';
import { enemy } from '../define.ts';

export const blighterContracts: EnemyDef[] = [
  enemy({
    id: 'slop-urchin',
    build: 'runner',
    stats: { hp: 4600, atk: 280, def: 80, res: 20, speed: 1.4 },
    abilities: [deathPool(80)],
  }),
  enemy({
    id: 'hook-hound',
    build: 'runner',
    stats: { hp: 5000, atk: 330, def: 100, res: 20 },
    abilities: [onHit(bleed(60, 'physical', 10), inflict('defDown', 5, 20))],
  }),
  enemy({
    id: 'reek-crab',
    build: 'infantry',
    stats: { hp: 6000, atk: 360, def: 150, res: 20 },
    abilities: [aura(alliesWithin(1.5), { healTaken: 0.5 }), deathPool(50)],
  }),
  enemy({
    id: 'pitch-gunner',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 8500, atk: 380, def: 200, res: 20 },
    reach: 2.6,
    attackTime: 3.5,
    abilities: [shellsLeavePools(70)],
  }),
  enemy({
    id: 'bile-eel',
    rank: 'elite',
    build: 'infantry',
    stats: { hp: 9500, atk: 450, def: 180, res: 20 },
    abilities: [spitsAtKiller(25)],
  }),
  enemy({
    id: 'fever-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 15_000, atk: 600, def: 450, res: 20 },
    immune: ['slow', 'sluggish'],
    abilities: [
      on(every(1), to(alliesWithin(1.5), strike(atk(20), 'arts'))),
      on(every(5), to(self, buff({ atkPct: 5 }, { stacks: 10 }))),
    ],
  }),
];
