import { defineAttack } from '#sim/battle/combat/attack-def.ts';
import {
  deals,
  gainDp,
  idleWithoutSkill,
  is,
  kill,
  on,
  passive,
  targetOutOfReach,
} from '#sim/effects/index.ts';
import * as range from '../ranges.ts';
import { branch } from './define.ts';
import { gainsAtkWhileIdle, hasDouble, healsPerTarget, paysUpkeep } from './melee-effects.ts';

const shoots = { delivery: 'arrow', antiAir: true } as const;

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
export const duelist = branch('duelist', 'guard', {
  range: range.front,
  attackTime: 1.5,
  stats: { block: 1, cost: 17 },
});
export const reaper = branch('reaper', 'guard', {
  range: range.sweep,
  attackTime: 1.3,
  attack: { targets: 'all' },
  stats: { cost: 21 },
  effects: [is('refusesHeals'), healsPerTarget(50)],
});
export const liberator = branch('liberator', 'guard', {
  range: range.sweep,
  attackTime: 1.2,
  stats: { block: 3, res: 15, cost: 15 },
  effects: [idleWithoutSkill({ blockTimes: 0 }), gainsAtkWhileIdle(5, 200)],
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

export const engineer = branch('engineer', 'supporter', {
  position: 'melee',
  range: range.front,
  attackTime: 1.5,
  attack: { type: 'physical', delivery: 'melee', antiAir: false },
  stats: { block: 2, res: 15, cost: 16 },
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
export const merchant = branch('merchant', 'specialist', {
  range: range.front,
  attackTime: 1,
  stats: { cost: 7, redeploy: 25 },
  effects: [paysUpkeep(3, 3)],
});
export const doll = branch('doll', 'specialist', {
  range: range.front,
  attackTime: 1.2,
  stats: { block: 2, cost: 14 },
  effects: [hasDouble(20)],
});
export const hook = branch('hook', 'specialist', {
  climbs: true,
  range: range.line,
  attackTime: 1.8,
  attack: shoots,
  stats: { block: 2 },
});
export const pusher = branch('pusher', 'specialist', {
  climbs: true,
  range: range.front,
  attackTime: 1.2,
  attack: { targets: 'blocked' },
  stats: { block: 2, cost: 19 },
});
export const airGuard = branch('air-guard', 'specialist', {
  range: range.shortLine,
  attackTime: 1.5,
  attack: shoots,
  stats: { block: 2, cost: 15 },
  effects: [is('blocksAir')],
});
