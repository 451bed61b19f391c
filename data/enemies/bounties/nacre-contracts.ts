import type { EnemyDef } from '#sim/content.ts';
import {
  aura,
  guardsFront,
  losesArmourPerHit,
  otherEnemiesWithin,
  passiveUnlessSilenced,
  unlessSilenced,
} from '#sim/effects/index.ts';
import { explodes, nacreShell } from '../abilities.ts';
import { enemy } from '../define.ts';

export const nacreContracts: EnemyDef[] = [
  enemy({
    id: 'opal-urchin',
    build: 'infantry',
    stats: { hp: 4400, atk: 240, def: 140, res: 0 },
    abilities: [nacreShell, explodes(1.2)],
  }),
  enemy({
    id: 'lustre-hound',
    build: 'runner',
    stats: { hp: 4200, atk: 330, def: 150, res: 0 },
    abilities: [passiveUnlessSilenced({ res: 70, aspd: 40 })],
  }),
  enemy({
    id: 'cowrie-crab',
    build: 'veteran',
    stats: { hp: 4600, atk: 380, def: 200, res: 0 },
    abilities: [nacreShell, guardsFront(50)],
  }),
  enemy({
    id: 'prism-squid',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 8000, atk: 460, def: 300, res: 0 },
    abilities: [nacreShell, aura(otherEnemiesWithin(2), { artsTaken: 0.7 }, unlessSilenced)],
  }),
  enemy({
    id: 'moon-kelp',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 9000, atk: 600, def: 300, res: 0 },
    abilities: [passiveUnlessSilenced({ res: 70, regen: 100 })],
  }),
  enemy({
    id: 'cameo-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 12_500, atk: 750, def: 1400, res: 0 },
    abilities: [nacreShell, losesArmourPerHit(40, 0, 25)],
  }),
];
