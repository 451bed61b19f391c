// House rules: what a room's host may change about its matches.
import type { Content } from '../content.ts';
import type { Difficulty } from './modes.ts';

export const FORMATS = ['full', 'short'] as const;
export type MatchFormat = (typeof FORMATS)[number];
export const TIMER_SETTINGS = ['fast', 'normal', 'relaxed', 'off'] as const;
export const TOP_SHOP_LEVEL = 6;
/** In percent. */
export const ENEMY_STRENGTH = { min: 50, max: 200 } as const;
export const MAX_DEPTH = 10;

export interface House {
  format: MatchFormat;
  timers: (typeof TIMER_SETTINGS)[number];
  /** Only enemies in the light can be targeted. */
  night: boolean;
  /** Null to draw one. */
  stageId: string | null;
  leaderId: string | null;
  maxShopLevel: number;
  /** In percent, of every enemy's HP and ATK. */
  enemyStrength: number;
  /** How many of the difficulty's handicaps apply. */
  depth: number;
}

export const STANDARD_HOUSE: House = {
  format: 'full',
  timers: 'normal',
  night: false,
  stageId: null,
  leaderId: null,
  maxShopLevel: TOP_SHOP_LEVEL,
  enemyStrength: 100,
  depth: 0,
};

export const changedHouseKeys = (house: House): (keyof House)[] =>
  (Object.keys(STANDARD_HOUSE) as (keyof House)[]).filter((key) => house[key] !== STANDARD_HOUSE[key]);

/** To spread into a view. Empty for a standard match, which has no label. */
export const houseLabel = (house: House): { house?: House } =>
  changedHouseKeys(house).length > 0 ? { house } : {};

/** Depth is a step of the difficulty and the format a choice of its own, so the site shows them apart from these. */
export const changedHouseRules = (house: House): Exclude<keyof House, 'depth' | 'format'>[] =>
  changedHouseKeys(house).filter((key) => key !== 'depth' && key !== 'format');

/** Not if the host has made the match easier: by weaker enemies, or by choosing where or whom it fights. */
export const earnsTrophies = ({ enemyStrength, stageId, leaderId }: House, customStageId?: string): boolean =>
  enemyStrength >= STANDARD_HOUSE.enemyStrength &&
  stageId === null &&
  leaderId === null &&
  customStageId === undefined;

/** The first key that names no stage, no leader of the Final Assault, or a depth that the difficulty lacks. */
export function illegalHouseKey(
  content: Content,
  difficulty: Difficulty,
  { stageId, leaderId, depth }: House,
): 'stageId' | 'leaderId' | 'depth' | null {
  if (stageId !== null && !content.stages.has(stageId)) return 'stageId';
  const leader = leaderId === null ? null : content.leaders.get(leaderId);
  if (leader === undefined || leader?.hidden) return 'leaderId';
  return depth > content.handicaps[difficulty].length ? 'depth' : null;
}
