import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attackHit,
  dies,
  inflict,
  on,
  oneIn,
  passive,
  strike,
  target,
  to,
  unlessSilenced,
} from '#sim/effects/battle/index.ts';
import { enemy } from './define.ts';

export const armoured: EnemyDef[] = [
  enemy({ id: 'sand-grub', build: 'infantry', stats: { hp: 550, atk: 130, def: 0, res: 0, weight: 0 } }),
  enemy({ id: 'skitter', build: 'infantry', stats: { hp: 3600, atk: 280, def: 80, res: 25, speed: 1.1 } }),
  enemy({ id: 'ironback', build: 'infantry', stats: { hp: 3500, atk: 300, def: 260, res: 10, speed: 0.9 } }),
  enemy({ id: 'drowned-hand', build: 'veteran', stats: { hp: 7500, atk: 500, def: 230, res: 20 } }),
  enemy({
    id: 'drowned-bosun',
    build: 'veteran',
    stats: { hp: 7000, atk: 470, def: 230, res: 20 },
    strengthFactor: 0.8,
    abilities: [on(attackHit, unlessSilenced, oneIn(3), to(target, inflict('stun', 7)))],
  }),
  enemy({
    id: 'conch-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 10000, atk: 750, def: 400, res: 15 },
    swing: { length: 1.2, strikeAt: 0.6 },
  }),
  enemy({
    id: 'reef-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 18000, atk: 1000, def: 1050, res: 20, speed: 0.55 },
    swing: { length: 1.2, strikeAt: 0.6 },
    strengthFactor: 0.9,
    immune: ['sleep'],
    abilities: [passive({ regen: 80 })],
  }),
];

/** They come only with a leader. */
export const escorts: EnemyDef[] = [
  enemy({
    id: 'mine-urchin',
    build: 'runner',
    stats: { hp: 2600, atk: 260, def: 60, res: 0, speed: 1.4 },
    abilities: [on(dies, unlessSilenced, to(alliesWithin(1.3), strike(atk(400), 'physical')))],
  }),
  enemy({
    id: 'drowned-gunner',
    build: 'veteran',
    stats: { hp: 5200, atk: 380, def: 140, res: 20 },
    reach: 2.2,
    swing: { length: 0.8, strikeAt: 0.4 },
  }),
];
