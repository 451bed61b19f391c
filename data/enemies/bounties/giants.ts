// Bounty targets of great size.
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  aura,
  bleed,
  cleanse,
  every,
  ferries,
  guardsFront,
  hpFallsBelow,
  inflict,
  is,
  on,
  otherEnemiesWithin,
  passive,
  self,
  strike,
  to,
} from '#sim/effects/index.ts';
import { cloaksOthers, enragesAtHalfHp, explodes, lurksInWater, onHit } from '../abilities.ts';
import { enemy, type EnemyOptions } from '../define.ts';
import { drownedConvict } from '../factions/armoured.ts';

const giant = (options: EnemyOptions): EnemyDef =>
  enemy({ rank: 'elite', blockWeight: 2, immovable: true, ...options });

export const giants: EnemyDef[] = [
  giant({
    id: 'prison-hulk',
    build: 'heavy',
    stats: { hp: 45_000, atk: 0, def: 600, res: 20, speed: 0.45 },
    attack: null,
    abilities: [ferries(drownedConvict, 6)],
  }),
  giant({
    id: 'fire-ship',
    build: 'heavy',
    stats: { hp: 40_000, atk: 700, def: 500, res: 20 },
    abilities: [on(every(1), to(alliesWithin(1.5), strike(atk(15), 'arts'))), explodes(2)],
  }),
  giant({
    id: 'sea-serpent',
    build: 'veteran',
    stats: { hp: 42_000, atk: 900, def: 400, res: 30, speed: 0.7 },
    attack: { splash: { radius: 1.2, share: 0.6 } },
    abilities: [lurksInWater, onHit(bleed(150, 'arts', 10))],
  }),
  giant({
    id: 'kelp-forest',
    build: 'heavy',
    stats: { hp: 55_000, atk: 900, def: 300, res: 25, speed: 0.4 },
    abilities: [passive({ regen: 300 }), aura(otherEnemiesWithin(2), { regen: 150 })],
  }),
  giant({
    id: 'colossal-squid',
    build: 'heavy',
    stats: { hp: 46_000, atk: 650, def: 350, res: 35 },
    reach: 1.8,
    attack: { targets: 4 },
    abilities: [cloaksOthers(5)],
  }),
  giant({
    id: 'gate-crab',
    build: 'heavy',
    stats: { hp: 36_000, atk: 1100, def: 700, res: 20 },
    abilities: [guardsFront(80)],
  }),
  giant({
    id: 'great-mine',
    build: 'heavy',
    stats: { hp: 38_000, atk: 600, def: 450, res: 10, speed: 0.4 },
    attack: null,
    blockWeight: undefined,
    abilities: [is('unblockable'), explodes(2.5)],
  }),
  giant({
    id: 'raging-hulk',
    build: 'heavy',
    stats: { hp: 50_000, atk: 950, def: 600, res: 20 },
    abilities: [enragesAtHalfHp, on(hpFallsBelow(50), to(self, cleanse(), inflict('resist', Infinity)))],
  }),
];
