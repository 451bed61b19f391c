import type { StrategyDef } from '#sim/content.ts';
import { battleStrategies } from './battle.ts';
import { shopStrategies } from './shop.ts';
import { supplyStrategies } from './supply.ts';

/** The first is the default. */
export const strategies: StrategyDef[] = [...supplyStrategies, ...battleStrategies, ...shopStrategies];
