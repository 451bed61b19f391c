import type { Field, Player } from '../field.ts';
import type { BondState } from '../spec.ts';
import type { Ally, Enemy, Unit } from '../units/unit.ts';

/** Who holds an effect. A bond or a strategy is held by a player, and has no unit. */
export interface Scope {
  field: Field;
  player: Player | null;
  unit: Unit | null;
  /** The bond that the effect belongs to, whose layers its formulas read. */
  bond: BondState | null;
  /** The effect is part of the unit's skill. */
  inSkill: boolean;
  /** For an effect that is lent in the middle of a battle: whether the loan still runs. */
  isLent?: () => boolean;
}

export function unitScope(unit: Unit): Scope {
  return { field: unit.field, player: unit.isAlly ? unit.player : null, unit, bond: null, inSkill: false };
}

export function unitOf({ unit }: Scope): Unit {
  if (!unit) throw new Error('This effect needs a unit to hold it');
  return unit;
}

export function allyOf({ unit }: Scope): Ally {
  if (!unit?.isAlly) throw new Error('This effect needs an ally to hold it');
  return unit;
}

export function enemyOf({ unit }: Scope): Enemy {
  if (!unit || unit.isAlly) throw new Error('This effect needs an enemy to hold it');
  return unit;
}

export function playerOf({ player }: Scope): Player {
  if (!player) throw new Error('This effect needs a player to hold it');
  return player;
}

export function bondOf({ bond }: Scope): BondState {
  if (!bond) throw new Error('This effect needs a bond to hold it');
  return bond;
}

export const isFoe = ({ unit }: Scope, other: Unit): boolean => (unit?.isAlly ?? true) !== other.isAlly;
