import type { EnemyDef } from '#sim/content.ts';
import { atk, atMost, buildUp, dies, every, on, spawnEnemies, spendsBlades } from '#sim/effects/index.ts';
import { onHit, revivesFromRemnant } from '../abilities.ts';
import { enemy } from '../define.ts';
import { elver, ember, greatSpat, looseBlade, spat } from '../factions/young.ts';

export const broodContracts: EnemyDef[] = [
  enemy({
    id: 'clutch-crab',
    build: 'infantry',
    stats: { hp: 4200, atk: 360, def: 60, res: 20 },
    abilities: [on(dies, spawnEnemies(spat, 3))],
  }),
  enemy({ id: 'glass-eel', build: 'infantry', stats: { hp: 18, atk: 300, def: 0, res: 0 }, hitCount: true }),
  enemy({
    id: 'tallow-hand',
    build: 'veteran',
    stats: { hp: 4500, atk: 400, def: 100, res: 10 },
    abilities: [revivesFromRemnant(ember, 10), onHit(buildUp('burn', atk(20)))],
  }),
  enemy({
    id: 'knife-squid',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 8000, atk: 480, def: 180, res: 20 },
    abilities: [spendsBlades(6, 70, looseBlade)],
  }),
  enemy({
    id: 'seed-kelp',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8500, atk: 500, def: 150, res: 20 },
    abilities: [on(every(12), atMost(4), spawnEnemies(spat))],
  }),
  enemy({
    id: 'roe-barge',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 13_000, atk: 620, def: 350, res: 20 },
    abilities: [on(dies, spawnEnemies(greatSpat), spawnEnemies(elver, 2))],
  }),
];
