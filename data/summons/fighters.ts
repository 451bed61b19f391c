// Summons that hold a lane.
import type { SummonDef } from '#sim/content.ts';
import { attacker, deployed, enemiesWithin, hurt, inflict, on, passive, to } from '#sim/effects/index.ts';
import type { ByForm } from '../forms.ts';
import { summon } from './define.ts';
import { copiesOwner, mimics, packOf } from './effects.ts';

export const wolfPack = (by: ByForm): SummonDef =>
  summon({
    id: 'wolf-pack',
    stats: { hp: by(880, 1120), atk: by(304, 370), def: by(259, 300), block: 2 },
    attack: {},
    leavesWithOwner: true,
    effects: [packOf({ members: 2, cap: 3, seconds: 25 })],
  });

export const mimic = (by: ByForm): SummonDef =>
  summon({
    id: 'mimic',
    stats: { hp: 300, block: 1 },
    leavesWithOwner: true,
    redeploy: 20,
    effects: [mimics(by(60, 75))],
  });

export const marine = (by: ByForm): SummonDef =>
  summon({
    id: 'marine',
    stats: { hp: by(2000, 2500), atk: by(400, 490), def: by(300, 350), block: 1 },
    attack: {},
    seconds: 25,
  });

export const reflection = (by: ByForm): SummonDef =>
  summon({
    id: 'reflection',
    stats: { hp: 100, block: 1 },
    attack: {},
    attackTime: 1,
    seconds: 20,
    leavesWithOwner: true,
    effects: [copiesOwner(by(60, 80))],
  });

export const bodyguard = (by: ByForm): SummonDef =>
  summon({
    id: 'bodyguard',
    stats: { hp: by(4000, 5000), atk: by(425, 520), def: by(270, 320), block: 2 },
    attack: {},
    attackTime: 1.5,
    redeploy: 15,
  });

export const mooringPost = (by: ByForm): SummonDef =>
  summon({
    id: 'mooring-post',
    stats: { hp: by(5000, 6300), def: by(500, 590), block: 2 },
    seconds: 20,
    effects: [on(deployed, to(enemiesWithin(1.5), inflict('stun', by(2, 3))))],
  });

export const scarecrow = (by: ByForm): SummonDef =>
  summon({
    id: 'scarecrow',
    stats: { hp: by(2500, 3200), def: 150, res: 30, block: 1 },
    seconds: 15,
    effects: [passive({ taunt: 2 })],
  });

export const iceFloe = (by: ByForm): SummonDef =>
  summon({
    id: 'ice-floe',
    stats: { hp: by(3000, 3800), def: by(250, 300), block: 3 },
    seconds: 15,
    effects: [on(hurt, to(attacker, inflict('cold', by(2, 3))))],
  });
