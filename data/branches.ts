import { defineAttack, type AttackDef } from '#sim/battle/attack-def.ts';
import type { AllyStats, BranchDef, Profession } from '#sim/content.ts';
import {
  alliesInRange,
  attackHit,
  aura,
  deals,
  gainDp,
  healsByDamage,
  idleWithoutSkill,
  inflict,
  is,
  kill,
  lentAtk,
  on,
  passive,
  target,
  targetJustAhead,
  targetOutOfReach,
  to,
} from '#sim/effects/battle/index.ts';
import * as range from './ranges.ts';

/** A branch, with the stats that all its operators share. */
export interface Branch extends BranchDef {
  stats: Omit<AllyStats, 'hp' | 'atk' | 'def'>;
}

interface Defaults {
  position: BranchDef['position'];
  attack: Partial<AttackDef>;
  stats: Branch['stats'];
}

const melee = (block: number, cost: number): Defaults => ({
  position: 'melee',
  attack: {},
  stats: { res: 0, block, cost, redeploy: 70 },
});

const ranged = (attack: Partial<AttackDef>, res: number, cost: number): Defaults => ({
  position: 'ranged',
  attack,
  stats: { res, block: 1, cost, redeploy: 70 },
});

const PROFESSION_DEFAULTS: Record<Profession, Defaults> = {
  vanguard: melee(1, 11),
  guard: melee(2, 19),
  defender: melee(3, 21),
  specialist: melee(1, 12),
  sniper: ranged({ delivery: 'arrow', antiAir: true }, 0, 16),
  caster: ranged({ type: 'arts', delivery: 'bolt', antiAir: true }, 20, 24),
  supporter: ranged({ type: 'arts', delivery: 'orb', antiAir: true }, 20, 13),
  medic: ranged({ type: 'heal', delivery: 'heal' }, 5, 17),
};

type BranchOptions = Pick<BranchDef, 'range' | 'attackTime'> & {
  attack?: Partial<AttackDef> | null;
  stats?: Partial<Branch['stats']>;
  effects?: BranchDef['effects'];
};

function branch(
  id: string,
  profession: Profession,
  { attack, stats, effects = [], ...options }: BranchOptions,
): Branch {
  const defaults = PROFESSION_DEFAULTS[profession];
  return {
    ...options,
    id,
    profession,
    effects,
    position: defaults.position,
    attack: attack === null ? null : defineAttack({ ...defaults.attack, ...attack }),
    stats: { ...defaults.stats, ...stats },
  };
}

const shoots = { delivery: 'arrow', antiAir: true } as const;
const slowsBriefly = (seconds: number): BranchDef['effects'] => [
  on(attackHit, to(target, inflict('sluggish', seconds))),
];

export const skirmisher = branch('skirmisher', 'vanguard', {
  range: range.front,
  attackTime: 1.05,
  stats: { block: 2 },
});
export const charger = branch('charger', 'vanguard', {
  range: range.front,
  attackTime: 1,
  stats: { cost: 9 },
  effects: [on(kill, gainDp(1))],
});
export const scout = branch('scout', 'vanguard', {
  range: range.shortLine,
  attackTime: 1,
  attack: shoots,
  stats: { redeploy: 35 },
});

export const brawler = branch('brawler', 'guard', {
  range: range.front,
  attackTime: 0.78,
  stats: { block: 1, cost: 15 },
});
export const cleaver = branch('cleaver', 'guard', {
  range: range.front,
  attackTime: 1.2,
  attack: { targets: 'blocked' },
  stats: { block: 3, cost: 21 },
});
export const hammer = branch('hammer', 'guard', {
  range: range.front,
  attackTime: 1.8,
  attack: { splash: { radius: 1, share: 0.5 } },
});
export const artsBlade = branch('arts-blade', 'guard', {
  range: range.front,
  attackTime: 1.25,
  attack: { type: 'arts' },
  stats: { block: 1, res: 15 },
});
export const crusher = branch('crusher', 'guard', {
  range: range.front,
  attackTime: 2.5,
  attack: { targets: 'blocked' },
  stats: { cost: 22 },
});
export const lord = branch('lord', 'guard', {
  range: range.spearhead,
  attackTime: 1.3,
  attack: shoots,
  stats: { res: 10 },
  effects: [deals(0.8, targetOutOfReach)],
});
export const twinBlade = branch('twin-blade', 'guard', {
  range: range.front,
  attackTime: 1.3,
  attack: { hits: 2 },
});

export const wall = branch('wall', 'defender', { range: range.ownTile, attackTime: 1.2 });
export const warden = branch('warden', 'defender', {
  range: range.ownTile,
  attackTime: 1.2,
  stats: { res: 10, cost: 19 },
});
export const sentry = branch('sentry', 'defender', {
  range: range.shortLine,
  attackTime: 1.2,
  attack: shoots,
});
export const juggernaut = branch('juggernaut', 'defender', {
  range: range.front,
  attackTime: 1.6,
  stats: { cost: 32 },
  effects: [is('refusesHeals')],
});
export const fortress = branch('fortress', 'defender', {
  range: range.lob,
  attackTime: 2.8,
  attack: { delivery: 'bomb', splash: { radius: 1, share: 1 }, whileBlocking: defineAttack() },
  stats: { cost: 26 },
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

export const assassin = branch('assassin', 'specialist', {
  range: range.front,
  attackTime: 0.93,
  stats: { cost: 7, redeploy: 17 },
});
export const ambusher = branch('ambusher', 'specialist', {
  range: range.ward,
  attackTime: 3.5,
  attack: { targets: 'all' },
  stats: { block: 0, res: 30, cost: 19 },
  effects: [passive({ hitChance: 0.5, taunt: -1 })],
});
