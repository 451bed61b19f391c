import { battleStrategies } from '#data/strategies/battle.ts';
import { shopStrategies } from '#data/strategies/shop.ts';
import { supplyStrategies } from '#data/strategies/supply.ts';
import type { StrategyDef } from '#sim/content.ts';

export const FILTERS = ['all', 'battle', 'supply', 'shop', 'bond'] as const;
export type Filter = (typeof FILTERS)[number];

const KINDS = { battle: battleStrategies, supply: supplyStrategies, shop: shopStrategies };

export function passes({ id, bond }: StrategyDef, filter: Filter): boolean {
  if (filter === 'all') return true;
  return filter === 'bond' ? bond !== undefined : KINDS[filter].some((each) => each.id === id);
}
