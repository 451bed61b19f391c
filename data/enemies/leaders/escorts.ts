// They come with a leader, or out of another enemy.
import type { EnemyDef } from '#sim/content.ts';
import {
  attackMade,
  describedAs,
  every,
  ferries,
  guardsFront,
  is,
  leaveField,
  on,
  reborn,
  spawnEnemies,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { cloaksOthers, enragesAtHalfHp, explodes } from '../abilities.ts';
import { enemy } from '../define.ts';

const leavesAfterAttacking = describedAs(text('enemy.strikesAndIsGone'), on(attackMade, leaveField));

export const drownedOarsman = enemy({
  id: 'drowned-oarsman',
  build: 'infantry',
  stats: { hp: 2400, atk: 280, def: 80, res: 10 },
});

export const bareBones = enemy({
  id: 'bare-bones',
  build: 'runner',
  stats: { hp: 4500, atk: 520, def: 0, res: 40, speed: 1.4 },
});

const diveGull = enemy({
  id: 'dive-gull',
  motion: 'fly',
  build: 'runner',
  stats: { hp: 1200, atk: 750, def: 0, res: 0, speed: 1.4 },
  reach: 0.8,
  attack: { delivery: 'melee' },
  abilities: [leavesAfterAttacking],
});

export const escorts: EnemyDef[] = [
  drownedOarsman,
  bareBones,
  diveGull,
  enemy({
    id: 'mine-urchin',
    build: 'runner',
    stats: { hp: 2600, atk: 260, def: 60, res: 0, speed: 1.4 },
    abilities: [explodes(1.3)],
  }),
  enemy({
    id: 'drowned-gunner',
    build: 'veteran',
    stats: { hp: 5200, atk: 380, def: 140, res: 20 },
    reach: 2.2,
  }),
  enemy({
    id: 'fury-hound',
    build: 'runner',
    stats: { hp: 6000, atk: 340, def: 120, res: 10, speed: 1.4 },
    abilities: [enragesAtHalfHp],
  }),
  enemy({
    id: 'slip-eel',
    build: 'infantry',
    stats: { hp: 4200, atk: 0, def: 100, res: 20, speed: 0.9 },
    attack: null,
    abilities: [is('unblockable')],
  }),
  enemy({
    id: 'smoke-squid',
    build: 'veteran',
    stats: { hp: 7000, atk: 400, def: 200, res: 30 },
    abilities: [cloaksOthers(4)],
  }),
  enemy({
    id: 'longboat',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 11_000, atk: 0, def: 400, res: 10 },
    attack: null,
    abilities: [ferries(drownedOarsman, 4)],
  }),
  enemy({
    id: 'pavise-crab',
    build: 'veteran',
    stats: { hp: 6500, atk: 450, def: 250, res: 20 },
    abilities: [guardsFront(80)],
  }),
  enemy({
    id: 'twice-drowned',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 8000, atk: 520, def: 300, res: 10 },
    abilities: [reborn({ as: bareBones })],
  }),
  enemy({
    id: 'rookery',
    rank: 'elite',
    motion: 'fly',
    build: 'heavy',
    stats: { hp: 30_000, atk: 0, def: 100, res: 20, speed: 0.4 },
    attack: null,
    immune: ['sleep'],
    abilities: [on(every(10), spawnEnemies(diveGull, 3))],
  }),
];
