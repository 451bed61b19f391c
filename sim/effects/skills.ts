import type { SkillDef, SkillKind } from '../battle/units/skill-def.ts';
import type { Ally } from '../battle/units/unit.ts';

/** A skill as content writes it. `sp` is the initial SP and the cost. */
export type SkillOptions = Partial<Omit<SkillDef, 'kind' | 'initialSp' | 'spCost'>> & {
  id: string;
  sp?: readonly [initial: number, cost: number];
};

export function defineSkill(kind: SkillKind, { sp = [0, 0], ...options }: SkillOptions): SkillDef {
  const [initialSp, spCost] = sp;
  return {
    kind,
    initialSp,
    spCost,
    spFrom: 'time',
    charges: 1,
    trigger: { on: 'attack' },
    manual: kind === 'duration' || kind === 'ammo',
    seconds: Infinity,
    ammo: 0,
    mods: {},
    range: null,
    attack: {},
    effects: [],
    ...options,
  };
}

export const skillSeconds = ({ skill }: Ally): number => skill?.def.seconds ?? 0;
