import { defineAttack, type AttackDef } from '#sim/battle/combat/attack-def.ts';
import type { SummonDef } from '#sim/content.ts';
import * as range from '../ranges.ts';

interface SummonOptions extends Partial<Omit<SummonDef, 'stats' | 'attack'>> {
  id: string;
  stats?: Partial<SummonDef['stats']>;
  /** Without one, it does not attack. */
  attack?: Partial<AttackDef>;
}

export function summon({ stats, attack, ...options }: SummonOptions): SummonDef {
  return {
    range: range.front,
    attackTime: 1.2,
    effects: [],
    ...options,
    stats: { hp: 1, atk: 0, def: 0, res: 0, block: 0, ...stats },
    attack: attack ? defineAttack(attack) : null,
  };
}
