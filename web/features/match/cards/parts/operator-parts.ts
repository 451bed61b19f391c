import type { SkillDef } from '#sim/battle/index.ts';
import { formOf, type Content, type ModuleDef, type Placeable } from '#sim/content.ts';
import type { BattleEffect } from '#sim/effects/index.ts';
import { loadoutOf, type Loadout, type LoadoutChoice } from '#sim/loadout.ts';

export interface OperatorParts {
  loadout: Loadout;
  skills: readonly SkillDef[];
  modules: readonly ModuleDef[];
  /** As its potential and its module leave them. */
  talents: readonly BattleEffect[];
  placeables: readonly Placeable[];
}

/** What an operator's card lists: what it has chosen, or with `everyOption` all that it could choose. */
export function operatorParts(content: Content, choice: LoadoutChoice, everyOption = false): OperatorParts {
  const loadout = loadoutOf(content, choice);
  const { body, skill, effects } = loadout;
  const form = formOf(body, choice.golden);
  const module = choice.standIn ? undefined : form.modules?.find(({ id }) => id === choice.moduleId);
  const others = new Set([...(module?.branchEffects ?? body.branch.effects), ...(module?.effects ?? [])]);
  const skills = everyOption ? form.skills : skill ? [skill] : [];
  const offered = everyOption
    ? skills.flatMap((each) => each.effects.flatMap(({ placeables }) => placeables))
    : [];
  const bySummon = new Map([...offered, ...loadout.placeables].map((each) => [each.summon.id, each]));
  return {
    loadout,
    skills,
    modules: everyOption ? (form.modules ?? []) : module ? [module] : [],
    talents: effects.filter((effect) => !others.has(effect)),
    placeables: [...bySummon.values()],
  };
}
