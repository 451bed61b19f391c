import type { OperatorDef } from '#sim/content.ts';
import { operator } from './define.ts';

/** About what the written stats of a tier VI shop operator have over those of tier V. */
const TOP_SLOT_GROWTH = 1.05;

/** An operator for the custom slots. It is written for tier V, and built again for a slot of tier VI. */
export function customOperator(options: Parameters<typeof operator>[0]): OperatorDef {
  const grown = (stat: keyof typeof options.stats): number =>
    Math.round(options.stats[stat] * TOP_SLOT_GROWTH);
  const stats = { hp: grown('hp'), atk: grown('atk'), def: grown('def') };
  return { ...operator(options), atTier: { 6: operator({ ...options, tier: 6, stats }) } };
}
