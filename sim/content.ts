import type { AttackDef } from './battle/combat/attack-def.ts';
import type { SkillDef } from './battle/units/skill-def.ts';
import type { StatusName } from './battle/units/status-table.ts';
import type { BattleEffect, Effect } from './effects/effect.ts';
import type { Range } from './grid.ts';
import type { ContingencyContent } from './match/drafts/choice-types.ts';
import type { ChallengeDef } from './match/rounds/challenges.ts';
import type { WaveContent } from './match/rounds/wave-defs.ts';
import type { Difficulty, RulesetContent } from './ruleset/index.ts';
import type { StageDef } from './stage.ts';

export const PROFESSIONS = [
  'vanguard',
  'guard',
  'defender',
  'sniper',
  'caster',
  'medic',
  'supporter',
  'specialist',
] as const;
export type Profession = (typeof PROFESSIONS)[number];

export const FACTIONS = ['SPECIAL', 'FLY', 'TIMES', 'ELEMENT', 'DOT', 'INVISIBLE', 'REFLECTION'] as const;
export type Faction = (typeof FACTIONS)[number];

export type Tier = 1 | 2 | 3 | 4 | 5 | 6;

/** A way of fighting that several operators share. */
export interface BranchDef {
  id: string;
  profession: Profession;
  position: 'melee' | 'ranged';
  /** A melee branch that may also be placed on high ground. */
  climbs?: boolean;
  range: Range;
  /** Seconds between attacks at 100 ASPD. */
  attackTime: number;
  /** Null for a branch that never attacks. */
  attack: AttackDef | null;
  effects: readonly BattleEffect[];
}

export interface AllyStats {
  hp: number;
  atk: number;
  def: number;
  res: number;
  block: number;
  /** DP to redeploy, and the seconds until it may. */
  cost: number;
  redeploy: number;
}

/** One of a form's talents, in another strength. */
export interface TalentSwap {
  index: number;
  effect: BattleEffect;
}

export interface ModuleDef {
  id: string;
  /** Added to the form's. */
  stats: Partial<AllyStats> & { aspd?: number };
  effects: readonly BattleEffect[];
  talent?: TalentSwap;
  /** These replace or change the branch's. */
  branchEffects?: readonly BattleEffect[];
  range?: Range;
  attack?: Partial<AttackDef>;
}

/** The stats that a rank of potential gave, or the weaker talent that holds below it. */
export type PotentialStep = { stats: Partial<AllyStats> } | { talent: TalentSwap };

/** Stats and talents are those at full potential, without a module. */
export interface OperatorForm {
  stats: AllyStats;
  /** The first is the default. */
  skills: readonly SkillDef[];
  talents: readonly BattleEffect[];
  trait: readonly Effect[];
  /** An elite's only. The first is the default. */
  modules?: readonly ModuleDef[];
  /** For ranks 2 to 6. */
  potentials?: readonly PotentialStep[];
}

export type OperatorSource = 'shop' | 'offShop' | 'reserve' | 'prototype' | 'standIn';

export interface OperatorDef {
  id: string;
  tier: Tier;
  branch: BranchDef;
  bonds: readonly string[];
  normal: OperatorForm;
  elite: OperatorForm;
  /** Where a player gets it; the shop if absent. */
  source?: OperatorSource;
  /** The id of the operator that fights in its place for a player who has dropped it. */
  standIn?: string;
  /** What it is in a custom slot of a higher tier than its own. */
  atTier?: Partial<Record<Tier, OperatorDef>>;
  /** The figure of a doll's double. */
  double?: string;
  /** May be placed on high ground, even if its branch may not. */
  climbs?: boolean;
}

/** An ally that is placed beside the operators, or that an effect makes in battle. */
export interface SummonDef {
  id: string;
  stats: Pick<AllyStats, 'hp' | 'atk' | 'def' | 'res' | 'block'>;
  range: Range;
  attackTime: number;
  attack: AttackDef | null;
  /** A flying summon takes no tile, blocks nothing and cannot be picked by allies. */
  flies?: boolean;
  /** An invulnerable, unhealable summon whose bar shows the life it has left. */
  countdown?: boolean;
  /** How long it stays; for good if absent. */
  seconds?: number;
  /** Seconds after it leaves until a skill can bring it back to its tile. */
  redeploy?: number;
  leavesWithOwner?: boolean;
  skill?: SkillDef;
  effects: readonly BattleEffect[];
}

/** `beside` is the four tiles next to the owner, and the range is the owner's. */
export type SummonTiles = 'any' | 'ground' | 'high' | 'inRange' | 'outOfRange' | 'beside';

/** A summon that its owner's player places during prep. */
export interface Placeable {
  summon: SummonDef;
  limit: number;
  tiles: SummonTiles;
}

export type Motion = 'walk' | 'fly' | 'hover';

/** What control does to an enemy that shrugs it off. Times are game seconds. */
export interface StaggerDef {
  /** Seconds of control that fill the gauge. */
  gauge: number;
  /** A full gauge stops it for so long, and it takes `takenPct` more damage. */
  seconds: number;
  takenPct: number;
  /** After that the gauge stays empty for so long. */
  rest: number;
}

export interface EnemyDef {
  id: string;
  rank: 'normal' | 'elite' | 'leader';
  motion: Motion;
  stats: { hp: number; atk: number; def: number; res: number; speed: number; weight: number };
  attackTime: number;
  /** Null for a harmless enemy. */
  attack: AttackDef | null;
  /** The radius of a ranged attack. Without it the enemy hits only its blocker. */
  reach?: number;
  /** The length of an attack and the moment of its strike, in seconds. */
  swing?: { length: number; strikeAt: number };
  attacksOnTheMove?: boolean;
  /** Every hit takes exactly 1 HP, and no round scales that HP. */
  hitCount?: boolean;
  /** Block slots that it takes; 1 if absent. */
  blockWeight?: number;
  /** The leaks that it counts as, and so the LP that it costs; 1 if absent. */
  lpCost?: number;
  /** Below 1 for an enemy that is more dangerous than its stats, so that fewer spawn. */
  strengthFactor?: number;
  /** It never moves, cannot be blocked, and can be hit anywhere in a box of several tiles. */
  huge?: boolean;
  /** Ignores push and pull. */
  immovable?: boolean;
  immune?: readonly StatusName[];
  stagger?: StaggerDef;
  abilities: readonly BattleEffect[];
}

export interface BondDef {
  id: string;
  kind: 'core' | 'addon';
  /** Ascending by `count`. Each tier reached adds its effects to those below. */
  tiers: readonly { count: number; effects: readonly Effect[] }[];
  /**
   * `hand`: members in the hand count too. `forms`: above the first tier, a normal and an elite copy are two.
   * `elites`: it counts the deployed elites, duplicates too. `alone`: it is active only at exactly its threshold.
   */
  counting?: 'hand' | 'forms' | 'elites' | 'alone';
  /** While active, each core bond with a deployed member counts +1, and its members enjoy every active core bond. */
  harmony?: boolean;
  /** Advice for the bot: its members wound the operator that they face. */
  woundsFront?: boolean;
  hidesLayers?: boolean;
  /** Its weight when a match draws the bonds to ban; 0 is never drawn. */
  banWeight: number;
  /** Difficulties in which it never activates. */
  offIn?: readonly Difficulty[];
}

export interface ItemDef {
  id: string;
  tier: Tier;
  price: number;
  /** Acts as it is equipped, and vanishes. */
  consumable?: boolean;
  /** Comes only from the effects that name it. */
  offShop?: boolean;
  /** An art is never worn: it is dropped on a tile, and acts on the first operator in its range, if any. */
  art?: { range: Range; needsOperator?: boolean; opensChoice?: boolean };
  /** The carrier of a wildcard joins the `bond` of its other item. */
  wildcard?: boolean;
  /** Advice for the bot; an attacker if absent. A `spare` is an operator that the team can do without. */
  suits?: 'blocker' | 'healer' | 'spare';
  bond?: string;
  normal: readonly Effect[];
  /** Null for an item that never merges. */
  merged: readonly Effect[] | null;
}

export interface StrategyDef {
  id: string;
  lp: number;
  /** The bond that it is built on, so that the draft can warn when that bond is banned. */
  bond?: string;
  effects: readonly Effect[];
}

/** Records by id, in list order. */
export type Catalog<T> = ReadonlyMap<string, T>;

/** All that the rules play with. The first strategy is the default one, and the first stage is stage 1. */
export interface Content extends WaveContent, ContingencyContent, RulesetContent {
  operators: Catalog<OperatorDef>;
  summons: Catalog<SummonDef>;
  enemies: Catalog<EnemyDef>;
  bonds: Catalog<BondDef>;
  items: Catalog<ItemDef>;
  strategies: Catalog<StrategyDef>;
  stages: Catalog<StageDef>;
  challenges: Catalog<ChallengeDef>;
}

export function catalog<T extends { id: string }>(records: readonly T[]): Catalog<T> {
  const byId = new Map<string, T>();
  for (const record of records) {
    if (byId.has(record.id)) throw new Error(`Two records have the id "${record.id}"`);
    byId.set(record.id, record);
  }
  return byId;
}

/** For an id that must exist. Ids from a player are checked with `has` first. */
export function lookup<T>(records: Catalog<T>, id: string): T {
  const record = records.get(id);
  if (!record) throw new Error(`Unknown content id "${id}"`);
  return record;
}

export const formOf = (operator: OperatorDef, elite: boolean): OperatorForm =>
  elite ? operator.elite : operator.normal;

export const climbs = (operator: OperatorDef): boolean => operator.climbs ?? operator.branch.climbs ?? false;

export const isInShop = ({ source = 'shop' }: OperatorDef): boolean => source === 'shop';

/** It comes from a player's custom slot. */
export const isCustom = ({ source }: OperatorDef): boolean => source === 'reserve' || source === 'prototype';

export const itemEffects = (item: ItemDef, merged: boolean): readonly Effect[] =>
  (merged && item.merged) || item.normal;

/** An operator's own bonds, and the one that a wildcard makes it join. */
export function bondsWith(
  content: Pick<Content, 'operators' | 'items'>,
  operatorId: string,
  items: readonly { id: string }[],
): readonly string[] {
  const { bonds } = lookup(content.operators, operatorId);
  if (!items.some(({ id }) => lookup(content.items, id).wildcard)) return bonds;
  const carried = items.map(({ id }) => lookup(content.items, id));
  return [...new Set([...bonds, ...carried.flatMap(({ bond }) => bond ?? [])])];
}
