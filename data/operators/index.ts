import type { OperatorDef } from '#sim/content.ts';
import { tier1 } from './tier-1.ts';
import { tier2 } from './tier-2.ts';
import { tier3 } from './tier-3.ts';
import { tier4 } from './tier-4.ts';
import { tier5 } from './tier-5.ts';
import { tier6 } from './tier-6.ts';

export const operators: OperatorDef[] = [tier1, tier2, tier3, tier4, tier5, tier6].flat();
