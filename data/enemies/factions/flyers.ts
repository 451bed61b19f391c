import { applyBuff, type BuffDef } from '#sim/battle/units/buffs.ts';
import { dealDamage } from '#sim/battle/combat/damage.ts';
import { dismiss } from '#sim/battle/units/removal.ts';
import { DISARMED, SILENCED } from '#sim/battle/units/flags.ts';
import { enemyOf } from '#sim/battle/tick/scope.ts';
import type { Enemy } from '#sim/battle/units/unit.ts';
import type { EnemyDef } from '#sim/content.ts';
import {
  alliesWithin,
  aura,
  describeTiles,
  dispel,
  enemiesAround,
  every,
  hookEffect,
  inflict,
  kill,
  maxHp,
  on,
  onHook,
  otherEnemiesWithin,
  restoreHp,
  self,
  to,
  unlessSilenced,
  wordedEffect,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { isOutdated } from '#sim/battle/tick/hooks.ts';
import { text } from '#sim/text.ts';
import { onHit, spawnsWithWard } from '../abilities.ts';
import { enemy } from '../define.ts';

function attacksOnce(speedTimes: number): BattleEffect {
  const unladen: BuffDef = { key: {}, mods: { speedTimes }, flags: DISARMED, persistent: true };
  return hookEffect(text('enemy.attacksOnce', { speedTimes }), 'source', 'attack', ({ source }) =>
    applyBuff(source, unladen),
  );
}

const SWALLOW_RADIUS = 2.5;

/** A flyer that someone has put a price on is not eaten, so that its bounty can still be won. */
const isMorsel = ({ inAir, record, lineage }: Enemy): boolean =>
  inAir && record.rank === 'normal' && !record.attack && !lineage.tag && !lineage.bounty;

function swallowsFlyers(limit: number, seconds: number, atkPct: number): BattleEffect {
  const wording = text('enemy.swallows', { limit, seconds, atkPct, radius: describeTiles(SWALLOW_RADIUS) });
  return wordedEffect(wording, (scope) => {
    const gull = enemyOf(scope);
    let held = 0;
    every(seconds).bind(scope, () => {
      if (gull.flags & SILENCED) return;
      const morsels = enemiesAround(scope, gull, SWALLOW_RADIUS)
        .filter(isMorsel)
        .slice(0, limit - held);
      for (const morsel of morsels) dismiss(morsel);
      held += morsels.length;
    });
    onHook(scope, 'source', 'attack', (attack) => {
      if (gull.flags & SILENCED) return;
      for (; held > 0 && !isOutdated(attack); held--)
        dealDamage(gull, attack.target, (gull.atk * atkPct) / 100, 'physical', 'effect');
    });
  });
}

export const flyers: EnemyDef[] = [
  enemy({
    id: 'drift-eye',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 800, atk: 0, def: 50, res: 0, weight: 0 },
    attack: null,
  }),
  enemy({
    id: 'scrap-gull',
    motion: 'fly',
    build: 'runner',
    stats: { hp: 700, atk: 0, def: 20, res: 0 },
    attack: null,
  }),
  enemy({
    id: 'bubble-eye',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 750, atk: 0, def: 30, res: 10, weight: 0, speed: 0.9 },
    strengthFactor: 0.9,
    attack: null,
    abilities: [spawnsWithWard],
  }),
  enemy({
    id: 'gale-ray',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 1550, atk: 220, def: 50, res: 0, speed: 1.1 },
    reach: 2,
    attackTime: 2.5,
  }),
  enemy({
    id: 'spit-gull',
    motion: 'fly',
    build: 'runner',
    stats: { hp: 1400, atk: 150, def: 30, res: 0, speed: 1.4 },
    strengthFactor: 0.8,
    reach: 1.8,
    attacksOnTheMove: true,
  }),
  enemy({
    id: 'spark-eye',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 1500, atk: 190, def: 30, res: 20 },
    strengthFactor: 0.6,
    reach: 2,
    attackTime: 3,
    attack: { type: 'arts' },
  }),
  enemy({
    id: 'stone-gull',
    motion: 'fly',
    build: 'infantry',
    stats: { hp: 1700, atk: 240, def: 50, res: 0, speed: 0.9 },
    strengthFactor: 0.7,
    reach: 1.8,
    attack: { delivery: 'bomb', atkPct: 250 },
    abilities: [attacksOnce(2)],
  }),
  enemy({
    id: 'plate-ray',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 1700, atk: 200, def: 220, res: 0 },
    strengthFactor: 0.85,
    reach: 1.8,
  }),
  enemy({
    id: 'watcher',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4500, atk: 0, def: 100, res: 40 },
    strengthFactor: 0.75,
    attack: null,
    abilities: [aura(otherEnemiesWithin(2.5), { def: 300 }, unlessSilenced)],
  }),
  enemy({
    id: 'ward-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4500, atk: 0, def: 160, res: 20 },
    strengthFactor: 0.9,
    attack: null,
    abilities: [aura(otherEnemiesWithin(2.5), { res: 30 }, unlessSilenced)],
  }),
  enemy({
    id: 'lull-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4200, atk: 0, def: 80, res: 40 },
    strengthFactor: 0.7,
    attack: null,
    abilities: [aura(alliesWithin(2.5), { aspd: -50 }, unlessSilenced)],
  }),
  enemy({
    id: 'pouch-gull',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4800, atk: 220, def: 100, res: 30 },
    strengthFactor: 0.95,
    reach: 2,
    attackTime: 3,
    abilities: [swallowsFlyers(3, 10, 130)],
  }),
  enemy({
    id: 'frost-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4300, atk: 200, def: 100, res: 40 },
    strengthFactor: 0.9,
    reach: 2,
    attackTime: 3.5,
    attack: { type: 'arts' },
    abilities: [onHit(inflict('cold', 3))],
  }),
  enemy({
    id: 'mender-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'veteran',
    stats: { hp: 4400, atk: 260, def: 100, res: 40 },
    strengthFactor: 0.9,
    reach: 2.5,
    attacksOnTheMove: true,
    attack: { type: 'heal', delivery: 'heal', targets: 2 },
  }),
  enemy({
    id: 'keg-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 15_500, atk: 600, def: 150, res: 30 },
    reach: 1.8,
    attack: { delivery: 'bomb', atkPct: 250, splash: { radius: 1.2, share: 1 } },
    abilities: [attacksOnce(1.5)],
  }),
  enemy({
    id: 'gulper-gull',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 17_000, atk: 520, def: 200, res: 30 },
    strengthFactor: 0.9,
    reach: 2.5,
    abilities: [swallowsFlyers(3, 10, 130), on(kill, to(self, restoreHp(maxHp(20))))],
  }),
  enemy({
    id: 'doldrum-eye',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 16_000, atk: 0, def: 150, res: 35 },
    strengthFactor: 0.8,
    attack: null,
    immune: ['sleep'],
    abilities: [
      aura(alliesWithin(2.5), { aspd: -50 }, unlessSilenced),
      aura(otherEnemiesWithin(2.5), { speedTimes: 1.2 }),
    ],
  }),
  enemy({
    id: 'thunder-ray',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 16_000, atk: 480, def: 150, res: 30 },
    strengthFactor: 0.8,
    reach: 2.2,
    attack: { type: 'arts', delivery: 'chain', chain: { targets: 3, radius: 1.5, share: 0.6 } },
    abilities: [onHit(dispel())],
  }),
];
