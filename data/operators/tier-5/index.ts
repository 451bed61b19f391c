import type { OperatorDef } from '#sim/content.ts';
import { casters } from './casters.ts';
import { defenders } from './defenders.ts';
import { guards } from './guards.ts';
import { heavyGuards } from './heavy-guards.ts';
import { medics } from './medics.ts';
import { specialists } from './specialists.ts';
import { supporters } from './supporters.ts';
import { vanguards } from './vanguards.ts';

export const tier5: OperatorDef[] = [
  vanguards,
  guards,
  heavyGuards,
  defenders,
  casters,
  medics,
  supporters,
  specialists,
].flat();
