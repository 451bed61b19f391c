// A skill is shown by its families, which follow from what it does.
import { content } from '#data/index.ts';
import type { SkillDef, StatusName, UnitInfo } from '#sim/battle/index.ts';
import { describeAll } from '#sim/effects/index.ts';
import { containsKey, nameOf, type Text } from '#sim/text.ts';
import { SKILL_FAMILIES, type SkillFamily } from '#web/lib/art/sigils.ts';

/** The chief thing that a skill does, and the next if there is one. */
export type SkillLook = readonly [SkillFamily] | readonly [SkillFamily, SkillFamily];

export interface ShownSkill {
  name: Text;
  look: SkillLook;
}

const statuses = (...names: StatusName[]): string[] => names.map((name) => nameOf('status', name).key);
const parts = (...names: string[]): string[] => names.map((name) => `battle.${name}`);

/** An effect is closures and a description, so its primitives are known by how their keys begin in that. */
export const PRIMITIVES: Partial<Record<SkillFamily, readonly string[]>> = {
  summon: parts('step.summon', 'step.sendsIn'),
  trap: parts('step.mine', 'step.barricade', 'step.portal'),
  leap: parts('skill.leap'),
  shove: parts('do.push', 'do.pull', 'do.drawIn'),
  mend: parts('do.mend', 'do.strip.harmful', 'vitals.siphons', 'vitals.evenOut', 'state.regen', 'stat.regen'),
  frost: statuses('cold', 'freeze'),
  stun: statuses('stun', 'sleep', 'levitate', 'palsy'),
  dread: statuses('fear', 'lure', 'tremble'),
  snare: [...statuses('slow', 'sluggish', 'bind', 'groundBind'), ...parts('state.speedTimes')],
  element: parts('do.buildUp'),
  hex: [
    ...statuses('fragile', 'physicalFragile', 'artsFragile', 'elementalFragile', 'silence', 'disarm'),
    ...statuses('weaken', 'defDown', 'resDown', 'aspdDown'),
    ...parts('do.strip.helpful'),
  ],
  supply: parts('gift.dp', 'gift.sp', 'coins.earn', 'state.spRate'),
  guard: [
    ...parts('gift.barrier', 'gift.ward', 'do.fadingBarrier', 'save.', 'vitals.defersPain'),
    ...statuses('shelter', 'invulnerable', 'camouflage'),
  ],
  strike: parts('do.strike', 'do.bleed', 'do.finishOff'),
};
const MANY_ENEMIES = parts('who.enemies', 'who.allEnemies', 'who.eachMarked');
const MANY_ALLIES = parts('who.allies', 'who.otherAllies', 'who.allOperators', 'who.allOf', 'who.ownSummons');

/** `heals` is whether its holder's attack does. The order of `SIGILS` says which family is the more telling. */
export function lookOf({ kind, mods, attack, trigger, effects }: SkillDef, heals: boolean): SkillLook {
  const described = describeAll(effects);
  const uses = (keys: readonly string[] = []): boolean => keys.some((key) => containsKey(described, key));
  const { defPct = 0, hpPct = 0, res = 0, block = 0, taken = 1, hitChance = 1 } = mods;
  const { atkPct = 0, aspd = 0, intervalPct = 0, regenPct = 0 } = mods;
  const blow = attack === 'none' ? {} : attack;
  const attackHeals = attack !== 'none' && (blow.type ? blow.type === 'heal' : heals);
  const spreads = Boolean(blow.splash ?? blow.chain) || (blow.targets ?? 1) !== 1;
  const isOneBlow = kind === 'instant' || kind === 'nextAttack';
  const hitsHarder = !attackHeals && (atkPct > 0 || blow.atkPct !== undefined);
  const shows: Partial<Record<SkillFamily, boolean>> = {
    mend: regenPct > 0 || (attackHeals && (kind !== 'instant' || effects.length === 0)),
    guard: defPct > 0 || hpPct > 0 || res > 0 || block > 0 || taken < 1 || hitChance < 1,
    blast: (spreads && !attackHeals) || (uses(PRIMITIVES.strike) && uses(MANY_ENEMIES)),
    rally: uses(MANY_ALLIES) && uses(parts('stat.', 'state.')),
    volley: kind === 'ammo' || aspd > 0 || intervalPct < 0 || (blow.hits ?? 1) > 1,
    strike: isOneBlow && hitsHarder,
    might: !isOneBlow && hitsHarder,
  };
  const [first, second] = SKILL_FAMILIES.filter((family) => shows[family] || uses(PRIMITIVES[family]));
  if (!first) return [trigger.on === 'woundedAlly' ? 'mend' : isOneBlow ? 'strike' : 'might'];
  // A blast is a strike already.
  return second && !(first === 'blast' && second === 'strike') ? [first, second] : [first];
}

/** Null for a unit that has no skill in this version's content. */
export function skillOf({ kind, defId, golden, skillIndex = 0 }: UnitInfo): ShownSkill | null {
  const operator = kind === 'chess' ? content.operators.get(defId) : undefined;
  const summon = kind === 'token' ? content.summons.get(defId) : undefined;
  const skill = operator?.[golden ? 'elite' : 'normal'].skills[skillIndex] ?? summon?.skill;
  if (!skill) return null;
  const heals = operator ? operator.branch.profession === 'medic' : summon?.attack?.type === 'heal';
  return { name: nameOf('skill', skill.id), look: lookOf(skill, heals) };
}
