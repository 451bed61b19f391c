// Enemies that come only as bounties.
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attackHit,
  aura,
  bleed,
  buff,
  buildUp,
  dies,
  every,
  fickle,
  inflict,
  is,
  on,
  oneIn,
  otherEnemiesWithin,
  passive,
  release,
  self,
  spawned,
  strike,
  target,
  to,
  unlessSilenced,
  ward,
} from '#sim/effects/battle/index.ts';
import { spat } from './broods.ts';
import { enemy } from './define.ts';

const champion = (options: Parameters<typeof enemy>[0]): EnemyDef =>
  enemy({ rank: 'elite', immune: ['sleep', 'fear'], ...options });

export const champions: EnemyDef[] = [
  champion({
    id: 'old-snapper',
    build: 'veteran',
    stats: { hp: 22_000, atk: 650, def: 450, res: 10 },
    abilities: [on(attackHit, oneIn(3), to(target, inflict('defDown', 8, 40)))],
  }),
  champion({
    id: 'mother-roe',
    build: 'heavy',
    stats: { hp: 24_000, atk: 500, def: 200, res: 20 },
    abilities: [on(dies, release(spat, 3))],
  }),
  champion({
    id: 'red-gullet',
    build: 'runner',
    stats: { hp: 22_000, atk: 480, def: 120, res: 20, speed: 1.2 },
    abilities: [on(attackHit, to(target, bleed(150, 'arts', 10)))],
  }),
  champion({
    id: 'the-bellringer',
    build: 'veteran',
    stats: { hp: 28_000, atk: 420, def: 250, res: 40 },
    reach: 2.2,
    attackTime: 3.5,
    attack: { type: 'arts' },
    swing: { length: 1, strikeAt: 0.5 },
    abilities: [
      on(attackHit, to(target, buildUp('neural', atk(50)))),
      aura(otherEnemiesWithin(2.5), { res: 30 }, unlessSilenced),
    ],
  }),
  champion({
    id: 'stormwing',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 26_000, atk: 450, def: 150, res: 30, speed: 0.6 },
    reach: 2,
    abilities: [on(spawned, to(self, ward()))],
  }),
  champion({
    id: 'the-keelhauler',
    build: 'veteran',
    stats: { hp: 38_000, atk: 850, def: 400, res: 25, speed: 0.7 },
    abilities: [is('stealthy'), on(attackHit, to(self, buff({ aspd: 10 }, { stacks: 8 })))],
  }),
  champion({
    id: 'king-nacre',
    build: 'heavy',
    stats: { hp: 50_000, atk: 1100, def: 700, res: 0, speed: 0.5 },
    blockWeight: 2,
    swing: { length: 1.2, strikeAt: 0.6 },
    abilities: [fickle({ res: 70 }), passive({ regen: 120 })],
  }),
  champion({
    id: 'walking-reef',
    build: 'heavy',
    stats: { hp: 80_000, atk: 1200, def: 500, res: 30, speed: 0.4, weight: 6 },
    blockWeight: 3,
    swing: { length: 1.6, strikeAt: 0.9 },
    abilities: [on(every(6), to(alliesWithin(1.5), strike(atk(40), 'physical')))],
  }),
];
