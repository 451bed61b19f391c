import type { OperatorDef } from '#sim/content.ts';
import { lensGrinder } from './lens-grinder.ts';
import { prototypes } from './prototypes.ts';
import { meleeReserves } from './reserves/melee.ts';
import { rangedReserves } from './reserves/ranged.ts';
import { standIns } from './stand-ins.ts';
import { tier1 } from './tier-1/index.ts';
import { tier2 } from './tier-2/index.ts';
import { tier3 } from './tier-3/index.ts';
import { tier4 } from './tier-4/index.ts';
import { tier5 } from './tier-5/index.ts';
import { tier6 } from './tier-6/index.ts';

const inShop = [tier1, tier2, tier3, tier4, tier5, tier6].flat();

export const operators: OperatorDef[] = [
  inShop,
  lensGrinder,
  meleeReserves,
  rangedReserves,
  prototypes,
  standIns,
].flat();
