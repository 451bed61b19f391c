import type { OperatorDef } from '#sim/content.ts';
import { operator } from './define.ts';

/** An operator for the custom slots. It is written for tier V, and built again for a slot of tier VI. */
export const customOperator = (options: Parameters<typeof operator>[0]): OperatorDef => ({
  ...operator(options),
  atTier: { 6: operator({ ...options, tier: 6 }) },
});
