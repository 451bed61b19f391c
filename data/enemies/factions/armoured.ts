// Armour and raw strength: the early rounds.
import type { EnemyDef } from '#sim/content.ts';
import {
  atMost,
  deals,
  describedAs,
  freesTheShackled,
  guardsFront,
  losesArmourPerHit,
  passive,
  shackled,
  type BattleEffect,
} from '#sim/effects/index.ts';
import { text } from '#sim/text.ts';
import { spawnsWithWard, stunsEveryThird } from '../abilities.ts';
import { enemy } from '../define.ts';

const firstHitDeals = (factor: number): BattleEffect =>
  describedAs(text('enemy.firstHitDeals', { factor }), deals(factor, atMost(1)));

export const drownedConvict = enemy({
  id: 'drowned-convict',
  build: 'infantry',
  stats: { hp: 4200, atk: 300, def: 100, res: 30 },
  strengthFactor: 0.7,
  abilities: [shackled(4, 50, 50)],
});

export const armoured: EnemyDef[] = [
  enemy({ id: 'sand-grub', build: 'infantry', stats: { hp: 550, atk: 130, def: 0, res: 0, weight: 0 } }),
  enemy({ id: 'skitter', build: 'infantry', stats: { hp: 3400, atk: 260, def: 70, res: 26, speed: 1.1 } }),
  enemy({ id: 'ironback', build: 'infantry', stats: { hp: 3400, atk: 255, def: 190, res: 10, speed: 0.9 } }),
  enemy({
    id: 'tin-eel',
    build: 'runner',
    stats: { hp: 3400, atk: 255, def: 70, res: 26, speed: 1.4 },
    strengthFactor: 0.95,
    abilities: [spawnsWithWard],
  }),
  drownedConvict,
  enemy({
    id: 'kelp-crawler',
    build: 'infantry',
    stats: { hp: 4000, atk: 290, def: 60, res: 30, speed: 0.8 },
    strengthFactor: 0.7,
    abilities: [passive({ regen: 40 })],
  }),
  enemy({ id: 'drowned-hand', build: 'veteran', stats: { hp: 7500, atk: 500, def: 230, res: 20 } }),
  enemy({
    id: 'drowned-bosun',
    build: 'veteran',
    stats: { hp: 7000, atk: 470, def: 230, res: 20 },
    strengthFactor: 0.75,
    abilities: [stunsEveryThird],
  }),
  enemy({
    id: 'drowned-marine',
    build: 'veteran',
    stats: { hp: 6400, atk: 420, def: 260, res: 20 },
    strengthFactor: 0.75,
    reach: 2,
    attackTime: 3,
    attack: { priority: 'lowestDef' },
  }),
  enemy({
    id: 'chain-hound',
    build: 'runner',
    stats: { hp: 6800, atk: 450, def: 180, res: 20, speed: 1.4 },
    strengthFactor: 0.85,
    abilities: [shackled(4, 50, 50)],
  }),
  enemy({
    id: 'hatch-crab',
    build: 'veteran',
    stats: { hp: 6500, atk: 480, def: 200, res: 20 },
    strengthFactor: 0.5,
    abilities: [guardsFront(50)],
  }),
  enemy({
    id: 'ram-eel',
    build: 'runner',
    stats: { hp: 6400, atk: 430, def: 200, res: 20 },
    strengthFactor: 0.75,
    abilities: [firstHitDeals(3)],
  }),
  enemy({
    id: 'conch-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 10_000, atk: 750, def: 400, res: 15 },
  }),
  enemy({
    id: 'kelp-brute',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 10_500, atk: 700, def: 250, res: 20 },
    strengthFactor: 0.9,
    abilities: [passive({ regen: 80 })],
  }),
  enemy({
    id: 'barnacle-hulk',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 8000, atk: 700, def: 1200, res: 40 },
    strengthFactor: 0.9,
    abilities: [losesArmourPerHit(50, 2, 20)],
  }),
  enemy({
    id: 'drowned-gaoler',
    rank: 'elite',
    build: 'veteran',
    stats: { hp: 10_000, atk: 640, def: 350, res: 20 },
    strengthFactor: 0.95,
    abilities: [freesTheShackled],
  }),
  enemy({
    id: 'bollard-crab',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 11_000, atk: 680, def: 450, res: 10 },
    strengthFactor: 0.9,
    blockWeight: 2,
  }),
  enemy({
    id: 'swivel-wreck',
    rank: 'elite',
    build: 'heavy',
    stats: { hp: 9000, atk: 480, def: 350, res: 15 },
    strengthFactor: 0.9,
    reach: 2.2,
    attack: { delivery: 'bomb', splash: { radius: 1, share: 0.5 } },
  }),
];
