// What an operator brings into a battle, once its skill, module, potential, cultivation and stand-in are settled.
import { changeAttack, type AttackDef } from './battle/combat/attack-def.ts';
import type { Modifiers } from './battle/units/modifiers.ts';
import type { SkillDef } from './battle/units/skill-def.ts';
import type { UnitSpec } from './battle/spec.ts';
import { formOf, lookup, type AllyStats, type Content, type OperatorDef, type Placeable } from './content.ts';
import type { BattleEffect, Effect } from './effects/effect.ts';
import { rangeTiles, sameTile, type Placement, type Range, type Tile } from './grid.ts';
import type { Footing } from './stage.ts';

export const MAX_POTENTIAL = 6;
export const MAX_CULTIVATION = 3;
/** A player's choice of no module at all. */
export const NO_MODULE = 'none';

/** By level. */
export const CULTIVATION: readonly Modifiers[] = [
  {},
  { atkTimes: 1.05, defTimes: 1.05 },
  { atkTimes: 1.1, defTimes: 1.05, hpTimes: 1.05 },
  { atkTimes: 1.1, defTimes: 1.1, hpTimes: 1.1 },
];

export type LoadoutChoice = Pick<
  UnitSpec,
  'id' | 'golden' | 'skillIndex' | 'moduleId' | 'potential' | 'cultivation' | 'standIn' | 'tier'
>;

export interface Loadout {
  /** The record that it looks, places and fights as: its own, or its stand-in's with its own tier. */
  body: OperatorDef;
  stats: AllyStats;
  /** From its cultivation, and its module's ASPD. */
  mods: Modifiers;
  range: Range;
  attack: AttackDef | null;
  skill: SkillDef | undefined;
  /** Its branch's, its talents and its module's. */
  effects: readonly BattleEffect[];
  trait: readonly Effect[];
  placeables: readonly Placeable[];
}

export function loadoutOf(content: Pick<Content, 'operators'>, choice: LoadoutChoice): Loadout {
  const operator = lookup(content.operators, choice.id);
  const standIn = choice.standIn && operator.standIn ? lookup(content.operators, operator.standIn) : null;
  const { tier = operator.tier } = choice;
  const record = standIn ?? operator.atTier?.[tier] ?? operator;
  const body = record.tier === tier ? record : { ...record, tier };
  const { branch } = body;
  const form = formOf(body, choice.golden);
  const fixed = standIn !== null || operator.source === 'prototype';
  const { potential = MAX_POTENTIAL, cultivation = 0 } = fixed ? {} : choice;
  const module = standIn ? undefined : form.modules?.find(({ id }) => id === choice.moduleId);
  const { aspd, ...moduleStats } = module?.stats ?? {};

  let stats = shifted(form.stats, moduleStats, 1);
  const talents = [...form.talents];
  for (const step of form.potentials?.slice(potential - 1).toReversed() ?? []) {
    if ('stats' in step) stats = shifted(stats, step.stats, -1);
    else talents[step.talent.index] = step.talent.effect;
  }
  if (module?.talent) talents[module.talent.index] = module.talent.effect;

  const skill = form.skills[fixed ? 0 : choice.skillIndex];
  const effects = [...(module?.branchEffects ?? branch.effects), ...talents, ...(module?.effects ?? [])];
  const placeables: Placeable[] = [];
  for (const effect of effects.concat(skill?.effects ?? [])) placeables.push(...effect.placeables);
  return {
    body,
    stats,
    skill,
    effects,
    mods: { ...CULTIVATION[cultivation], ...(aspd && { aspd }) },
    range: module?.range ?? branch.range,
    attack: branch.attack && module?.attack ? changeAttack(branch.attack, module.attack) : branch.attack,
    trait: formOf(operator, choice.golden).trait,
    placeables: standIn ? [] : placeables,
  };
}

function shifted(stats: AllyStats, by: Partial<AllyStats>, sign: 1 | -1): AllyStats {
  const result = { ...stats };
  for (const [stat, amount] of Object.entries(by)) result[stat as keyof AllyStats] += sign * amount;
  return result;
}

/** Whether a summon may be placed on an empty tile. One that blocks needs ground. */
export function allowsSummon(
  { summon, tiles }: Placeable,
  footing: Footing,
  tile: Tile,
  owner: Placement,
  ownerRange: Range,
): boolean {
  if (footing === 'closed') return false;
  if (tiles === 'ground' || tiles === 'high') return footing === tiles;
  if (footing === 'high' && summon.stats.block > 0) return false;
  if (tiles === 'beside') return Math.abs(tile.row - owner.row) + Math.abs(tile.col - owner.col) === 1;
  const inRange = rangeTiles(owner, ownerRange).some((covered) => sameTile(covered, tile));
  return tiles === 'any' || inRange === (tiles === 'inRange');
}
