import type { DamageType, Delivery } from '../output/frames.ts';

export type Priority =
  | 'air'
  | 'ground'
  | 'ranged'
  | 'elite'
  | 'lowestDef'
  | 'highestDef'
  | 'lowestHp'
  | 'highestHp'
  | 'lowestAtk'
  | 'highestAtk'
  | 'heaviest'
  | 'asleep'
  | 'nearest'
  | 'farthest';

/** How a unit attacks or heals. */
export interface AttackDef {
  type: DamageType | 'heal';
  delivery: Delivery;
  atkPct: number;
  /** `blocked`: as many as its block count, and at least one. */
  targets: number | 'all' | 'blocked';
  hits: number;
  antiAir: boolean;
  hitsSleepers: boolean;
  priority: Priority | null;
  /** Others around the target take `share` of the damage. */
  splash: { radius: number; share: number } | null;
  /** Each jump carries `share` of the one before. */
  chain: { targets: number; radius: number; share: number } | null;
  /** Attacks that it stores while it has no target, and releases with the next. */
  stores: number;
  /** The attack that replaces this one while it blocks. */
  whileBlocking: AttackDef | null;
}

export function defineAttack(attack: Partial<AttackDef> = {}): AttackDef {
  return {
    type: 'physical',
    delivery: 'melee',
    atkPct: 100,
    targets: 1,
    hits: 1,
    antiAir: false,
    hitsSleepers: false,
    priority: null,
    splash: null,
    chain: null,
    stores: 0,
    whileBlocking: null,
    ...attack,
  };
}

/** The changes apply to the attack that it makes while it blocks, too. */
export function changeAttack(attack: AttackDef, changes: Partial<AttackDef>): AttackDef {
  const whileBlocking = attack.whileBlocking && changeAttack(attack.whileBlocking, changes);
  return defineAttack({ ...attack, whileBlocking, ...changes });
}
