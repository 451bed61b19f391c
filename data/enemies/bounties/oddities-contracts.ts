import type { EnemyDef } from '#sim/content.ts';
import {
  ferries,
  gainPermanently,
  guardsFront,
  hpFallsBelow,
  is,
  lifesteal,
  on,
  reborn,
  shackled,
} from '#sim/effects/index.ts';
import { enragesAtHalfHp, explodes } from '../abilities.ts';
import { enemy } from '../define.ts';
import { bareBones, drownedOarsman } from '../leaders/escorts.ts';

export const oddityContracts: EnemyDef[] = [
  enemy({
    id: 'fuse-crab',
    build: 'infantry',
    stats: { hp: 4800, atk: 260, def: 120, res: 10 },
    abilities: [explodes(1.5), on(hpFallsBelow(50), gainPermanently({ speedTimes: 2 }))],
  }),
  enemy({
    id: 'greased-eel',
    build: 'veteran',
    stats: { hp: 4800, atk: 0, def: 80, res: 10 },
    attack: null,
    immune: ['bind'],
    abilities: [is('unblockable')],
  }),
  enemy({
    id: 'sore-hound',
    rank: 'elite',
    build: 'runner',
    stats: { hp: 8000, atk: 380, def: 140, res: 10, speed: 1.4 },
    abilities: [enragesAtHalfHp, lifesteal(30)],
  }),
  enemy({
    id: 'door-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8000, atk: 650, def: 300, res: 10 },
    abilities: [guardsFront(80)],
  }),
  enemy({
    id: 'jolly-boat',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 10_000, atk: 0, def: 300, res: 10, speed: 0.75 },
    attack: null,
    abilities: [ferries(drownedOarsman, 3)],
  }),
  enemy({
    id: 'drowned-deserter',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 11_000, atk: 560, def: 300, res: 20 },
    abilities: [shackled(4, 50, 50), reborn({ as: bareBones })],
  }),
];
