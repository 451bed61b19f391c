// Modules that suit operators of any branch.
import type { ModuleDef } from '#sim/content.ts';
import {
  attackHit,
  deals,
  healsWounded,
  inflict,
  isBlocking,
  on,
  passive,
  passiveWhile,
  revealsStealth,
  target,
  targetAway,
  targetBelow,
  targetBlockedBySelf,
  targetFlies,
  targetHas,
  targetIsElite,
  targetUnblocked,
  to,
} from '#sim/effects/index.ts';

const kit = (id: string, stats: ModuleDef['stats'], ...effects: ModuleDef['effects']): ModuleDef => ({
  id,
  stats,
  effects,
});

export const whetstone = kit('whetstone', { hp: 120, atk: 45 }, deals(1.1, targetBelow(50)));
export const longGlass = kit('long-glass', { atk: 45, aspd: 4 }, deals(1.1, targetAway(2)));
export const fowlingSights = kit('fowling-sights', { atk: 30, aspd: 4 }, deals(1.1, targetFlies));
export const boardingAxe = kit('boarding-axe', { atk: 40, def: 25 }, deals(1.1, targetBlockedBySelf));
export const bowChaser = kit('bow-chaser', { hp: 100, atk: 50 }, deals(1.1, targetUnblocked));
export const prizeList = kit('prize-list', { hp: 100, atk: 40 }, deals(1.1, targetIsElite));
export const icePick = kit('ice-pick', { atk: 40, def: 15 }, deals(1.1, targetHas('cold', 'freeze')));
export const glassEdge = kit('glass-edge', { hp: 100, atk: 30 }, passive({ ignoreRes: 10 }));
export const fairWeight = kit(
  'fair-weight',
  { hp: 150, atk: 25 },
  passiveWhile({ atkPct: 8, defPct: 8 }, isBlocking),
);
export const broadBeam = kit('broad-beam', { hp: 180, def: 25, block: 1 });
export const copperSheathing = kit(
  'copper-sheathing',
  { hp: 150, def: 40 },
  passiveWhile({ taken: 0.85 }, isBlocking),
);
export const tallMast = kit('tall-mast', { hp: 100, atk: 20 }, passive({ reach: 1 }));
export const hourglass = kit('hourglass', { hp: 120, atk: 25 }, passive({ spRate: 0.2 }));
export const deepPouch = kit('deep-pouch', { atk: 35, def: 20 }, passive({ ammo: 2 }));
export const smellingSalts = kit('smelling-salts', { hp: 120, atk: 30 }, healsWounded(1.15, 50));
export const leadLine = kit(
  'lead-line',
  { atk: 25, aspd: 4 },
  on(attackHit, to(target, inflict('slow', 2, 15))),
);
export const bullseyeLantern = kit('bullseye-lantern', { hp: 150, atk: 30 }, revealsStealth());
export const freePassage = kit('free-passage', { hp: 150, atk: 35, cost: -8 });
export const readyBoat = kit('ready-boat', { hp: 160, def: 30, redeploy: -25 });
