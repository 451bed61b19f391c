import { casters } from './casters.ts';
import { champions } from './champions.ts';
import { defenders } from './defenders.ts';
import { enemies } from './enemies.ts';
import { guards } from './guards.ts';
import { leaders } from './leaders.ts';
import { medics } from './medics.ts';
import { snipers } from './snipers.ts';
import { specialists } from './specialists.ts';
import { summons } from './summons.ts';
import { supporters } from './supporters.ts';
import { vanguards } from './vanguards.ts';
import type { Figure, KeeperFigure } from './types.ts';

export const operatorFigures: Record<string, KeeperFigure> = {
  ...vanguards,
  ...guards,
  ...defenders,
  ...snipers,
  ...casters,
  ...medics,
  ...supporters,
  ...specialists,
};

/** By operator, summon or enemy id. */
export const figures: Record<string, Figure> = {
  ...operatorFigures,
  ...summons,
  ...enemies,
  ...champions,
  ...leaders,
};
