import { casters } from './casters.ts';
import { defenders } from './defenders.ts';
import { outlaws } from './enemies/outlaws.ts';
import { champions } from './enemies/champions.ts';
import { drowned } from './enemies/drowned.ts';
import { flotsam } from './enemies/flotsam.ts';
import { flyers } from './enemies/flyers.ts';
import { leaderParts, leaders } from './enemies/leaders.ts';
import { shelled } from './enemies/shelled.ts';
import { swimmers } from './enemies/swimmers.ts';
import { guards } from './guards.ts';
import { medics } from './medics.ts';
import { snipers } from './snipers.ts';
import { specialists } from './specialists.ts';
import { doubles, summons } from './summons.ts';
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
  summons: { ...summons, ...doubles },
  enemies: { ...shelled, ...drowned, ...swimmers, ...flotsam, ...flyers },
  outlaws,
  champions,
  leaders: { ...leaders, ...leaderParts },
};

/** By the id of an operator, a doll's double, a summon or an enemy. */
export const figures: Record<string, Figure> = Object.assign({}, ...Object.values(figureGroups));
