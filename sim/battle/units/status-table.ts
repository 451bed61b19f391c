import type { BuffDef } from './buffs.ts';
import * as F from './flags.ts';
import type { Modifiers } from './modifiers.ts';

export interface StatusRule {
  flags?: number;
  /** A status with a default value keeps only its strongest. Percentages, or points of RES and ASPD. */
  value?: number;
  mods?(value: number, onEnemy: boolean): Modifiers;
  /** Not refused by a unit that is both invulnerable and untargetable. */
  friendly?: boolean;
  /** Shortened by Resist. */
  control?: boolean;
  halvedIfHeavy?: boolean;
  /** `any` if absent. */
  dispel?: BuffDef['dispel'];
}

const more = (percent: number): number => 1 + percent / 100;
const less = (percent: number): number => 1 - percent / 100;

const RULES = {
  stun: { dispel: 'strong', control: true, flags: F.STUNNED },
  freeze: {
    dispel: 'strong',
    control: true,
    flags: F.STUNNED | F.FROZEN,
    mods: (_, onEnemy) => (onEnemy ? { res: -15 } : {}),
  },
  cold: { control: true, flags: F.COLD, mods: () => ({ aspd: -30 }) },
  sleep: { dispel: 'strong', control: true, flags: F.STUNNED | F.ASLEEP | F.UNBLOCKABLE },
  levitate: {
    dispel: 'strong',
    control: true,
    flags: F.STUNNED | F.LEVITATED | F.UNBLOCKABLE,
    halvedIfHeavy: true,
  },
  groundBind: { control: true, flags: F.GROUNDED | F.ROOTED, halvedIfHeavy: true },
  bind: { control: true, flags: F.ROOTED },
  sluggish: { control: true, mods: () => ({ speedTimes: 0.2 }) },
  slow: { control: true, value: 50, mods: (value) => ({ speedTimes: less(value) }) },
  silence: { control: true, flags: F.SILENCED },
  disarm: { control: true, flags: F.DISARMED },
  tremble: { control: true, flags: F.TREMBLING },
  palsy: { dispel: 'strong', flags: F.PALSIED },
  fear: { dispel: 'strong', control: true, flags: F.FEARED | F.DISARMED | F.UNBLOCKABLE },
  lure: { control: true, flags: F.LURED | F.UNBLOCKABLE },
  staggered: {
    dispel: 'knockOut',
    value: 80,
    flags: F.STUNNED,
    mods: (value) => ({ taken: more(value), elementalTaken: more(value) }),
  },
  fragile: { value: 30, mods: (value) => ({ taken: more(value) }) },
  physicalFragile: { value: 30, mods: (value) => ({ physicalTaken: more(value) }) },
  artsFragile: { value: 30, mods: (value) => ({ artsTaken: more(value) }) },
  elementalFragile: { value: 20, mods: (value) => ({ elementalTaken: more(value) }) },
  weaken: { value: 30, mods: (value) => ({ atkTimes: less(value) }) },
  defDown: { value: 30, mods: (value) => ({ defTimes: less(value) }) },
  resDown: { value: 20, mods: (value) => ({ res: -value }) },
  aspdDown: { value: 30, mods: (value) => ({ aspd: -value }) },
  revealed: { flags: F.REVEALED },
  shelter: {
    friendly: true,
    value: 30,
    mods: (value) => ({ physicalTaken: less(value), artsTaken: less(value) }),
  },
  resist: { friendly: true, value: 50, flags: F.RESISTING },
  taunt: { friendly: true, mods: () => ({ taunt: 1 }) },
  invulnerable: { dispel: 'strong', friendly: true, flags: F.INVULNERABLE },
  untargetable: { dispel: 'strong', friendly: true, flags: F.UNTARGETABLE },
  airborne: { dispel: 'knockOut', friendly: true, flags: F.AIRBORNE },
  stealth: { friendly: true, flags: F.STEALTH },
  camouflage: { friendly: true, flags: F.CAMOUFLAGE },
} satisfies Record<string, StatusRule>;

export type StatusName = keyof typeof RULES;

export const STATUSES: Record<StatusName, StatusRule> = RULES;
