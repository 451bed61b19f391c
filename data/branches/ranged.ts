import type { BranchDef } from '#sim/content.ts';
import {
  alliesInRange,
  attackHit,
  aura,
  deals,
  idleWithoutSkill,
  inflict,
  lentAtk,
  on,
  target,
  targetBlockedBySummon,
  targetJustAhead,
  to,
} from '#sim/effects/index.ts';
import * as range from '../ranges.ts';
import { branch } from './define.ts';
import { aftershock, drainsGauges, healsByDamage, rampingDrone, usesMagazine } from './ranged-effects.ts';

const slowsBriefly = (seconds: number): BranchDef['effects'] => [
  on(attackHit, to(target, inflict('sluggish', seconds))),
];

const thrown = { position: 'ranged', attack: { delivery: 'arrow', antiAir: true } } as const;

export const tactician = branch('tactician', 'vanguard', {
  ...thrown,
  range: range.box,
  attackTime: 1,
  stats: { cost: 13 },
  effects: [deals(1.5, targetBlockedBySummon)],
});

export const marksman = branch('marksman', 'sniper', {
  range: range.box,
  attackTime: 1,
  attack: { priority: 'air' },
  stats: { cost: 11 },
});
export const heavy = branch('heavy', 'sniper', { range: range.wideSweep, attackTime: 1.6 });
export const spread = branch('spread', 'sniper', {
  range: range.wideSweep,
  attackTime: 2.3,
  attack: { targets: 'all' },
  stats: { cost: 28 },
  effects: [deals(1.5, targetJustAhead)],
});
export const deadeye = branch('deadeye', 'sniper', {
  range: range.fan,
  attackTime: 2.7,
  attack: { priority: 'lowestDef' },
  stats: { cost: 21 },
});
export const artillery = branch('artillery', 'sniper', {
  range: range.deepBox,
  attackTime: 2.8,
  attack: { delivery: 'bomb', splash: { radius: 1.1, share: 1 } },
  stats: { cost: 27 },
});
export const hunter = branch('hunter', 'sniper', {
  range: range.spearhead,
  attackTime: 1.6,
  stats: { cost: 18 },
  effects: [usesMagazine(8, 1.2)],
});
export const bombarder = branch('bombarder', 'sniper', {
  range: range.deepBox,
  attackTime: 2.1,
  attack: { delivery: 'bomb', antiAir: false, splash: { radius: 0.9, share: 1 } },
  stats: { cost: 24 },
  effects: [aftershock(50)],
});

export const splashCaster = branch('splash-caster', 'caster', {
  range: range.wideSweep,
  attackTime: 2.9,
  attack: { splash: { radius: 1.1, share: 1 } },
  stats: { cost: 31 },
});
export const elementalist = branch('elementalist', 'caster', {
  range: range.cone,
  attackTime: 1.6,
  stats: { res: 15, cost: 19 },
});
export const chainCaster = branch('chain-caster', 'caster', {
  range: range.cone,
  attackTime: 2.3,
  attack: { delivery: 'chain', chain: { targets: 3, radius: 1.7, share: 0.85 } },
  stats: { cost: 30 },
  effects: slowsBriefly(0.5),
});
export const blastCaster = branch('blast-caster', 'caster', {
  range: range.longLine,
  attackTime: 2.9,
  attack: { delivery: 'beam', targets: 'all' },
  stats: { cost: 31 },
});
export const mystic = branch('mystic', 'caster', { range: range.box, attackTime: 3, attack: { stores: 3 } });
export const phalanx = branch('phalanx', 'caster', {
  range: range.diamond,
  attackTime: 2,
  attack: { delivery: 'beam', targets: 'all' },
  stats: { res: 15 },
  effects: [idleWithoutSkill({ defPct: 200, res: 20 })],
});
export const droneCaster = branch('drone-caster', 'caster', {
  range: range.cone,
  attackTime: 1.3,
  stats: { cost: 20 },
  effects: [rampingDrone({ from: 20, step: 15, to: 110 })],
});

export const singleMedic = branch('single-medic', 'medic', { range: range.box, attackTime: 2.85 });
export const groupMedic = branch('group-medic', 'medic', {
  range: range.ward,
  attackTime: 2.85,
  attack: { targets: 3 },
});
export const chainMedic = branch('chain-medic', 'medic', {
  range: range.ward,
  attackTime: 2.85,
  // 1.5 reaches exactly the eight tiles around.
  attack: { chain: { targets: 3, radius: 1.5, share: 0.75 } },
});
export const battleMedic = branch('battle-medic', 'medic', {
  range: range.box,
  attackTime: 1.6,
  attack: { type: 'arts', delivery: 'orb', antiAir: true },
  stats: { res: 20, cost: 15 },
  effects: [healsByDamage(50)],
});
export const gaugeMedic = branch('gauge-medic', 'medic', {
  range: range.fan,
  attackTime: 2.85,
  stats: { res: 10, cost: 15 },
  effects: [drainsGauges(50)],
});

export const slower = branch('slower', 'supporter', {
  range: range.ward,
  attackTime: 1.9,
  effects: slowsBriefly(0.8),
});
export const weakener = branch('weakener', 'supporter', {
  range: range.ward,
  attackTime: 1.6,
  stats: { res: 25 },
});
export const bard = branch('bard', 'supporter', {
  range: range.diamond,
  attackTime: 1.3,
  attack: null,
  stats: { res: 15, cost: 8 },
  effects: [aura(alliesInRange, { regen: lentAtk(10) })],
});

export const alchemist = branch('alchemist', 'specialist', {
  ...thrown,
  range: range.cone,
  attackTime: 1.5,
  stats: { res: 20, cost: 16 },
});
