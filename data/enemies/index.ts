import type { EnemyDef } from '#sim/content.ts';
import { armoured, escorts } from './armoured.ts';
import { blighters } from './blighters.ts';
import { broods } from './broods.ts';
import { chainmasterEnemies } from './chainmaster.ts';
import { champions } from './champions.ts';
import { elementals } from './elementals.ts';
import { flyers } from './flyers.ts';
import { leaderEnemies } from './leaders.ts';
import { nacre } from './nacre.ts';
import { stalkers } from './stalkers.ts';

export const enemies: EnemyDef[] = [
  armoured,
  flyers,
  broods,
  elementals,
  blighters,
  stalkers,
  nacre,
  escorts,
  champions,
  leaderEnemies,
  chainmasterEnemies,
].flat();
