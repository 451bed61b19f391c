import { defineAttack } from '#sim/battle/attack-def.ts';
import type { SummonDef } from '#sim/content.ts';
import * as range from './ranges.ts';

export const marine: SummonDef = {
  id: 'marine',
  stats: { hp: 2000, atk: 400, def: 300, res: 0, block: 1 },
  range: range.front,
  attackTime: 1.2,
  attack: defineAttack(),
  effects: [],
};

export const summons: SummonDef[] = [marine];
