// Modules that better the numbers of one branch.
import type { ModuleDef } from '#sim/content.ts';
import {
  alliesInRange,
  aura,
  deals,
  gainDp,
  idleWithoutSkill,
  is,
  kill,
  lentAtk,
  on,
  passive,
  targetBlockedBySummon,
  targetJustAhead,
  targetOutOfReach,
} from '#sim/effects/index.ts';
import { gainsAtkWhileIdle, healsPerTarget, paysUpkeep } from '../branches/melee-effects.ts';
import { drainsGauges, healsByDamage, rampingDrone, usesMagazine } from '../branches/ranged-effects.ts';

const betterRule = (
  id: string,
  stats: ModuleDef['stats'],
  ...branchEffects: ModuleDef['effects']
): ModuleDef => ({ id, stats, effects: [], branchEffects });

const betterAttack = (id: string, stats: ModuleDef['stats'], attack: ModuleDef['attack']): ModuleDef => ({
  id,
  stats,
  effects: [],
  attack,
});

export const prizePurse = betterRule('prize-purse', { hp: 100, atk: 45 }, on(kill, gainDp(2)));
export const trainingWhistle = betterRule(
  'training-whistle',
  { hp: 120, atk: 30 },
  deals(1.65, targetBlockedBySummon),
);
export const guttingHook = betterRule(
  'gutting-hook',
  { hp: 160, atk: 40 },
  is('refusesHeals'),
  healsPerTarget(70),
);
export const trueEdge = betterRule('true-edge', { atk: 40, aspd: 4 }, deals(0.95, targetOutOfReach));
export const springTide = betterRule(
  'spring-tide',
  { hp: 180, atk: 25 },
  idleWithoutSkill({ blockTimes: 0 }),
  gainsAtkWhileIdle(8, 200),
);
export const bandolier = betterRule('bandolier', { hp: 100, atk: 50 }, usesMagazine(10, 1.3));
export const chokeBore = betterRule('choke-bore', { atk: 40, def: 20 }, deals(1.65, targetJustAhead));
export const longTether = betterRule(
  'long-tether',
  { hp: 100, atk: 20 },
  rampingDrone({ from: 35, step: 15, to: 125 }),
);
export const thickShell = betterRule(
  'thick-shell',
  { hp: 150, atk: 35 },
  idleWithoutSkill({ defPct: 260, res: 35 }),
);
export const strongTincture = betterRule('strong-tincture', { hp: 100, atk: 25 }, drainsGauges(75));
export const warmHands = betterRule('warm-hands', { hp: 120, atk: 30 }, healsByDamage(65));
export const soundingBoard = betterRule(
  'sounding-board',
  { hp: 120, atk: 25 },
  aura(alliesInRange, { regen: lentAtk(13) }),
);
export const mudCoat = betterRule('mud-coat', { hp: 120, atk: 45 }, passive({ hitChance: 0.35, taunt: -1 }));
export const openAccount = betterRule('open-account', { hp: 150, atk: 40 }, paysUpkeep(2, 3));

export const sledgeHead = betterAttack(
  'sledge-head',
  { hp: 120, atk: 60 },
  { splash: { radius: 1, share: 0.7 } },
);
export const wideCenser = betterAttack(
  'wide-censer',
  { hp: 100, atk: 45 },
  { splash: { radius: 1.4, share: 1 } },
);
export const copperChain = betterAttack(
  'copper-chain',
  { atk: 35, aspd: 4 },
  { chain: { targets: 4, radius: 1.7, share: 0.9 } },
);
export const deepWell = betterAttack('deep-well', { hp: 100, atk: 55 }, { stores: 4 });
export const wideBasin = betterAttack('wide-basin', { hp: 120, atk: 20 }, { targets: 4 });
export const longBandage = betterAttack(
  'long-bandage',
  { hp: 100, atk: 25 },
  { chain: { targets: 3, radius: 1.5, share: 0.9 } },
);
