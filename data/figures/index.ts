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

export const figureGroups: Record<string, Record<string, Figure>> = {
  operators: operatorFigures,
  summons,
  enemies,
  champions,
  leaders,
};

/** By operator, summon or enemy id. */
export const figures: Record<string, Figure> = Object.assign({}, ...Object.values(figureGroups));
