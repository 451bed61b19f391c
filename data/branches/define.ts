import { defineAttack, type AttackDef } from '#sim/battle/combat/attack-def.ts';
import type { AllyStats, BranchDef, Profession } from '#sim/content.ts';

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

type BranchOptions = Pick<BranchDef, 'range' | 'attackTime' | 'climbs'> & {
  position?: BranchDef['position'];
  attack?: Partial<AttackDef> | null;
  stats?: Partial<Branch['stats']>;
  effects?: BranchDef['effects'];
};

export function branch(
  id: string,
  profession: Profession,
  { attack, stats, effects = [], ...options }: BranchOptions,
): Branch {
  const defaults = PROFESSION_DEFAULTS[profession];
  return {
    position: defaults.position,
    ...options,
    id,
    profession,
    effects,
    attack: attack === null ? null : defineAttack({ ...defaults.attack, ...attack }),
    stats: { ...defaults.stats, ...stats },
  };
}
