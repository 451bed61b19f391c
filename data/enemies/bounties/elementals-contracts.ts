import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attacker,
  buildUp,
  cooldown,
  dies,
  every,
  hurt,
  lifesteal,
  on,
  parasite,
  to,
  unlessSilenced,
} from '#sim/effects/index.ts';
import { lurksInWater, onHit } from '../abilities.ts';
import { enemy } from '../define.ts';

export const elementalContracts: EnemyDef[] = [
  enemy({
    id: 'nettle-kelp',
    build: 'veteran',
    stats: { hp: 5500, atk: 280, def: 120, res: 20 },
    abilities: [on(hurt, cooldown(2), to(attacker, buildUp('neural', atk(40))))],
  }),
  enemy({
    id: 'kettle-crab',
    build: 'infantry',
    stats: { hp: 5200, atk: 320, def: 200, res: 20 },
    abilities: [on(every(3), to(alliesWithin(1.2), buildUp('burn', atk(40))))],
  }),
  enemy({
    id: 'brine-eel',
    rank: 'elite',
    build: 'infantry',
    stats: { hp: 8500, atk: 420, def: 220, res: 20 },
    abilities: [onHit(buildUp('erosion', atk(50))), lurksInWater],
  }),
  enemy({
    id: 'wither-cantor',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 7500, atk: 280, def: 150, res: 35 },
    reach: 2.2,
    attackTime: 3.5,
    attack: { type: 'arts', priority: 'highestAtk' },
    abilities: [onHit(buildUp('decay', atk(80)))],
  }),
  enemy({
    id: 'tick-squid',
    rank: 'elite',
    build: 'infantry',
    stats: { hp: 13_000, atk: 420, def: 220, res: 35 },
    abilities: [onHit(buildUp('decay', atk(40))), parasite(1.3, 500), lifesteal(50)],
  }),
  enemy({
    id: 'flare-urchin',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 13_500, atk: 520, def: 300, res: 30 },
    abilities: [
      onHit(buildUp('burn', atk(60))),
      on(dies, unlessSilenced, to(alliesWithin(1.5), buildUp('burn', atk(150)))),
    ],
  }),
];
