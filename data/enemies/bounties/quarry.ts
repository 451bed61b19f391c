// The targets of hunts and drills that no wave has, and the pest.
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  ambush,
  atk,
  atMost,
  barrier,
  bleed,
  buildUp,
  dies,
  every,
  everyNthHit,
  everyNthHitTaken,
  inflict,
  is,
  lifesteal,
  on,
  otherEnemiesWithin,
  spawnEnemies,
  target,
  to,
  unlessSilenced,
} from '#sim/effects/index.ts';
import { deathPool, nacreShell, onHit } from '../abilities.ts';
import { enemy } from '../define.ts';
import { elver, greatSpat } from '../factions/young.ts';

export const quarry: EnemyDef[] = [
  enemy({
    id: 'black-albatross',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 21_000, atk: 520, def: 180, res: 30 },
    reach: 2.2,
    attackTime: 3.5,
    abilities: [on(everyNthHit(3), to(target, inflict('stun', 4)))],
  }),
  enemy({
    id: 'spawning-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 20_000, atk: 950, def: 600, res: 35 },
    abilities: [on(everyNthHitTaken(10), atMost(4), spawnEnemies(elver)), on(dies, spawnEnemies(greatSpat))],
  }),
  enemy({
    id: 'boiling-eel',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 23_000, atk: 680, def: 320, res: 45 },
    abilities: [
      onHit(buildUp('burn', atk(60))),
      on(every(2), to(alliesWithin(1.5), buildUp('burn', atk(10)))),
    ],
  }),
  enemy({
    id: 'carrion-kelp',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 23_000, atk: 750, def: 500, res: 20 },
    abilities: [onHit(bleed(150, 'arts', 10)), deathPool(120), lifesteal(100)],
  }),
  enemy({
    id: 'drowned-assassin',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 17_000, atk: 900, def: 350, res: 40, speed: 1.1 },
    abilities: [is('stealthy'), ambush(3)],
  }),
  enemy({
    id: 'pearl-dowager',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 20_000, atk: 850, def: 650, res: 0 },
    abilities: [nacreShell, on(every(8), unlessSilenced, to(otherEnemiesWithin(2), barrier(2000)))],
  }),
  enemy({
    id: 'target-kite',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 3000, atk: 0, def: 80, res: 10 },
    attack: null,
  }),
  enemy({
    id: 'chanting-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 6000, atk: 260, def: 80, res: 40 },
    reach: 2.2,
    attackTime: 3.5,
    attack: { type: 'arts', splash: { radius: 1, share: 0.5 } },
  }),
  enemy({ id: 'sand-flea', build: 'runner', stats: { hp: 100, atk: 10, def: 0, res: 0 } }),
];
