// A skill is shown by its family, which follows from what it does.
import { content } from '#data/index.ts';
import type { SkillDef, UnitInfo } from '#sim/battle/index.ts';
import type { SkillFamily } from '#web/lib/art/sigils.ts';

export function familyOf({ kind, mods, attack, trigger }: SkillDef, heals: boolean): SkillFamily {
  if (trigger.on === 'woundedAlly' || (heals && attack !== 'none')) return 'mend';
  const { defPct = 0, hpPct = 0, res = 0, block = 0, taken = 1, aspd = 0, intervalPct = 0 } = mods;
  if (defPct > 0 || hpPct > 0 || res > 0 || block > 0 || taken < 1 || trigger.on === 'hurt') return 'guard';
  if (kind === 'ammo' || aspd > 0 || intervalPct < 0) return 'volley';
  if (kind === 'instant' || kind === 'nextAttack') return 'strike';
  return attack === 'none' ? 'channel' : 'might';
}

/** Whatever is not an operator shows as `might`. */
export function skillFamilyOf({ defId, golden, skillIndex = 0 }: UnitInfo): SkillFamily {
  const operator = content.operators.get(defId);
  const skill = operator?.[golden ? 'elite' : 'normal'].skills[skillIndex];
  return skill ? familyOf(skill, operator.branch.profession === 'medic') : 'might';
}
