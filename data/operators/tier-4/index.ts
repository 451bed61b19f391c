import type { OperatorDef } from '#sim/content.ts';
import { casters } from './casters.ts';
import { defenders } from './defenders.ts';
import { guards } from './guards.ts';
import { medics } from './medics.ts';
import { snipers } from './snipers.ts';
import { specialists } from './specialists.ts';
import { supporters } from './supporters.ts';
import { vanguards } from './vanguards.ts';

export const tier4: OperatorDef[] = [
  vanguards,
  guards,
  defenders,
  snipers,
  casters,
  medics,
  supporters,
  specialists,
].flat();
