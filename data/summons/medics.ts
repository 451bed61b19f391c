// The field medics that a strategy posts beside the goal.
import { defineSkill, heals, healsWounded, on, sp, target, to } from '#sim/effects/index.ts';
import * as range from '../ranges.ts';
import { summon } from './define.ts';

const MEDIC = { range: range.box, attackTime: 2.85, attack: { type: 'heal', delivery: 'heal' } } as const;

export const orderly = summon({
  ...MEDIC,
  id: 'orderly',
  stats: { hp: 1250, atk: 380, def: 110 },
  skill: defineSkill('duration', { id: 'double-dose', sp: [10, 30], seconds: 20, mods: { atkPct: 50 } }),
});

export const surgeon = summon({
  ...MEDIC,
  id: 'surgeon',
  stats: { hp: 1600, atk: 480, def: 130, res: 10 },
  effects: [on(heals, to(target, sp(3)))],
  skill: defineSkill('duration', {
    id: 'triage-round',
    sp: [15, 35],
    seconds: 25,
    mods: { reach: 2 },
    attack: { targets: 2 },
    effects: [healsWounded(1.35, 50)],
  }),
});
