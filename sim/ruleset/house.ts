// House rules: what a room's host may change about its matches.
import type { Content } from '../content.ts';

export const TIMER_SETTINGS = ['fast', 'normal', 'relaxed', 'off'] as const;
export const TOP_SHOP_LEVEL = 6;
/** In percent. */
export const ENEMY_STRENGTH = { min: 50, max: 200 } as const;

export interface House {
  timers: (typeof TIMER_SETTINGS)[number];
  /** Null to draw one. */
  stageId: string | null;
  leaderId: string | null;
  maxShopLevel: number;
  /** In percent, of every enemy's HP and ATK. */
  enemyStrength: number;
}

export const STANDARD_HOUSE: House = {
  timers: 'normal',
  stageId: null,
  leaderId: null,
  maxShopLevel: TOP_SHOP_LEVEL,
  enemyStrength: 100,
};

export const changedHouseKeys = (house: House): (keyof House)[] =>
  (Object.keys(STANDARD_HOUSE) as (keyof House)[]).filter((key) => house[key] !== STANDARD_HOUSE[key]);

/** To spread into a view. Empty for a standard match, which has no label. */
export const houseLabel = (house: House): { house?: House } =>
  changedHouseKeys(house).length > 0 ? { house } : {};

/** The first key that names no stage, or no leader of the Final Assault. */
export function unknownHouseId(
  content: Content,
  { stageId, leaderId }: House,
): 'stageId' | 'leaderId' | null {
  if (stageId !== null && !content.stages.has(stageId)) return 'stageId';
  const leader = leaderId === null ? null : content.leaders.get(leaderId);
  return leader === undefined || leader?.hidden ? 'leaderId' : null;
}
