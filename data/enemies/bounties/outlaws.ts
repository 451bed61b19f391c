// Named enemies that come only as bounties.
import { drainSp } from '#sim/battle/units/skills.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  atk,
  attacker,
  attackHit,
  attackMade,
  aura,
  bleed,
  buff,
  buildUp,
  cleanse,
  cooldown,
  deals,
  dies,
  dispel,
  every,
  everyNthHit,
  everyNthHitTaken,
  hurt,
  inflict,
  is,
  lifesteal,
  losesArmourPerHit,
  on,
  otherEnemiesWithin,
  passive,
  reborn,
  self,
  spawnEnemies,
  strike,
  target,
  targetBelow,
  to,
  unlessSilenced,
  type Action,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import {
  cloaksOthers,
  deathPool,
  explodes,
  lineBolt,
  nacreShell,
  onHit,
  shellsLeavePools,
  spawnsWithWard,
} from '../abilities.ts';
import { enemy, type EnemyOptions } from '../define.ts';
import { spat } from '../factions/young.ts';

function stealSp(amount: number): Action {
  return {
    describe: (target) => text('enemy.do.stealSp', { target, amount }),
    bind: () => (target) => target.isAlly && drainSp(target, amount),
  };
}

const outlaw = (options: EnemyOptions): EnemyDef =>
  enemy({ rank: 'elite', immune: ['sleep', 'fear'], ...options });

const admiralsGhost = outlaw({
  id: 'admirals-ghost',
  build: 'veteran',
  stats: { hp: 22_000, atk: 900, def: 0, res: 60 },
  attack: { type: 'arts' },
  abilities: [is('stealthy')],
});

export const outlaws: EnemyDef[] = [
  admiralsGhost,
  outlaw({
    id: 'old-snapper',
    build: 'veteran',
    stats: { hp: 22_000, atk: 650, def: 450, res: 10 },
    abilities: [on(everyNthHit(3), to(target, inflict('defDown', 8, 40)))],
  }),
  outlaw({
    id: 'mother-roe',
    build: 'heavy',
    stats: { hp: 24_000, atk: 500, def: 200, res: 20 },
    abilities: [on(dies, spawnEnemies(spat, 3))],
  }),
  outlaw({
    id: 'one-claw',
    build: 'heavy',
    stats: { hp: 23_000, atk: 900, def: 350, res: 10 },
    attackTime: 5,
    abilities: [on(attackMade, to(self, buff({ atkPct: 10 }, { stacks: 6 })))],
  }),
  outlaw({
    id: 'red-gullet',
    build: 'runner',
    stats: { hp: 22_000, atk: 480, def: 120, res: 20, speed: 1.2 },
    abilities: [onHit(bleed(150, 'arts', 10))],
  }),
  outlaw({
    id: 'the-bellringer',
    build: 'veteran',
    stats: { hp: 28_000, atk: 420, def: 250, res: 40 },
    reach: 2.2,
    attackTime: 3.5,
    attack: { type: 'arts' },
    abilities: [
      onHit(buildUp('neural', atk(50))),
      aura(otherEnemiesWithin(2.5), { res: 30 }, unlessSilenced),
    ],
  }),
  outlaw({
    id: 'stormwing',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 26_000, atk: 450, def: 150, res: 30, speed: 0.6 },
    reach: 2,
    abilities: [spawnsWithWard],
  }),
  outlaw({
    id: 'lady-lamprey',
    build: 'infantry',
    stats: { hp: 26_000, atk: 620, def: 250, res: 25, speed: 0.9 },
    abilities: [lifesteal(200)],
  }),
  outlaw({
    id: 'the-purser',
    build: 'veteran',
    stats: { hp: 28_000, atk: 560, def: 350, res: 30 },
    reach: 2,
    attackTime: 3,
    abilities: [onHit(stealSp(4))],
  }),
  outlaw({
    id: 'gallows-gull',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 30_000, atk: 520, def: 180, res: 25, speed: 0.6 },
    reach: 2.2,
    attackTime: 3,
    attack: { priority: 'lowestHp' },
    abilities: [deals(2, targetBelow(50))],
  }),
  outlaw({
    id: 'widow-wrack',
    build: 'heavy',
    stats: { hp: 36_000, atk: 750, def: 350, res: 30 },
    abilities: [on(every(12), unlessSilenced, to(alliesWithin(1.5), inflict('disarm', 4))), deathPool(120)],
  }),
  outlaw({
    id: 'inkmaster',
    build: 'veteran',
    stats: { hp: 32_000, atk: 700, def: 300, res: 35 },
    abilities: [cloaksOthers(5), on(every(15), to(self, inflict('untargetable', 3)))],
  }),
  outlaw({
    id: 'the-exorcist',
    build: 'veteran',
    stats: { hp: 32_000, atk: 520, def: 250, res: 50 },
    reach: 2.5,
    attackTime: 3.5,
    attack: { type: 'arts' },
    abilities: [onHit(dispel(), inflict('silence', 3)), on(every(10), to(self, cleanse()))],
  }),
  outlaw({
    id: 'old-thunder',
    build: 'veteran',
    stats: { hp: 36_000, atk: 700, def: 320, res: 40 },
    abilities: [lineBolt(8, 5), on(everyNthHitTaken(12), to(alliesWithin(1.5), strike(atk(50), 'arts')))],
  }),
  outlaw({
    id: 'the-keelhauler',
    build: 'veteran',
    stats: { hp: 38_000, atk: 850, def: 400, res: 25, speed: 0.7 },
    abilities: [is('stealthy'), on(attackHit, to(self, buff({ aspd: 10 }, { stacks: 8 })))],
  }),
  outlaw({
    id: 'king-nacre',
    build: 'heavy',
    stats: { hp: 50_000, atk: 1100, def: 700, res: 0, speed: 0.5 },
    blockWeight: 2,
    abilities: [nacreShell, passive({ regen: 120 })],
  }),
  outlaw({
    id: 'the-bombard',
    build: 'heavy',
    stats: { hp: 44_000, atk: 750, def: 650, res: 20, speed: 0.5 },
    reach: 3.5,
    attackTime: 6,
    attack: { delivery: 'bomb', splash: { radius: 1.2, share: 0.6 } },
    abilities: [shellsLeavePools(100)],
  }),
  outlaw({
    id: 'queen-of-spines',
    build: 'heavy',
    stats: { hp: 48_000, atk: 850, def: 600, res: 25 },
    abilities: [on(hurt, cooldown(0.5), to(attacker, strike(atk(15), 'true'))), explodes(1.5)],
  }),
  outlaw({
    id: 'admiral-barnacle',
    build: 'heavy',
    stats: { hp: 48_000, atk: 1050, def: 2000, res: 30 },
    abilities: [losesArmourPerHit(30, 0, 50), reborn({ as: admiralsGhost })],
  }),
  outlaw({
    id: 'walking-reef',
    build: 'heavy',
    stats: { hp: 80_000, atk: 1200, def: 500, res: 30, speed: 0.4, weight: 6 },
    blockWeight: 3,
    swing: { length: 1.6, strikeAt: 0.9 },
    abilities: [on(every(6), to(alliesWithin(1.5), strike(atk(40), 'physical')))],
  }),
];
