import type { EnemyDef } from '#sim/content.ts';
import {
  aura,
  gainPermanently,
  hpFallsBelow,
  inflict,
  on,
  otherEnemiesWithin,
  passive,
  unlessSilenced,
} from '#sim/effects/index.ts';
import { explodes, onHit } from '../abilities.ts';
import { enemy } from '../define.ts';

export const flyingContracts: EnemyDef[] = [
  enemy({
    id: 'mad-tern',
    motion: 'fly',
    build: 'runner',
    stats: { hp: 2600, atk: 0, def: 40, res: 0, speed: 1.9 },
    attack: null,
    abilities: [passive({ hitChance: 0.8 })],
  }),
  enemy({
    id: 'ballast-eye',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 5000, atk: 0, def: 380, res: 0 },
    attack: null,
    abilities: [on(hpFallsBelow(50), gainPermanently({ def: -300, speedTimes: 2 }))],
  }),
  enemy({
    id: 'sleet-gull',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 3800, atk: 200, def: 60, res: 20 },
    reach: 2,
    attackTime: 3,
    abilities: [onHit(inflict('cold', 4))],
  }),
  enemy({
    id: 'powder-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 7000, atk: 260, def: 100, res: 20 },
    reach: 1.8,
    attackTime: 3,
    abilities: [explodes(1.5)],
  }),
  enemy({
    id: 'squall-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 7500, atk: 240, def: 100, res: 30 },
    reach: 2,
    attacksOnTheMove: true,
    attack: { type: 'arts', targets: 2 },
  }),
  enemy({
    id: 'signal-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 12_000, atk: 0, def: 150, res: 40 },
    attack: null,
    abilities: [aura(otherEnemiesWithin(2.5), { atkPct: 30, speedTimes: 1.3 }, unlessSilenced)],
  }),
];
