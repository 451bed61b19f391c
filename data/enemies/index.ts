import type { EnemyDef } from '#sim/content.ts';
import { armadaEnemies } from './armada.ts';
import { armouredLate } from './armoured-late.ts';
import { armoured } from './armoured.ts';
import { blighters } from './blighters.ts';
import { blighterContracts } from './bounties/blighters-contracts.ts';
import { broodContracts } from './bounties/broods-contracts.ts';
import { elementalContracts } from './bounties/elementals-contracts.ts';
import { flyingContracts } from './bounties/flying-contracts.ts';
import { nacreContracts } from './bounties/nacre-contracts.ts';
import { oddityContracts } from './bounties/oddities-contracts.ts';
import { stalkerContracts } from './bounties/stalkers-contracts.ts';
import { giants } from './bounties/giants.ts';
import { quarry } from './bounties/quarry.ts';
import { broods } from './broods.ts';
import { chainmasterEnemies } from './chainmaster.ts';
import { champions } from './champions.ts';
import { couriers } from './couriers.ts';
import { elementals } from './elementals.ts';
import { escorts } from './escorts.ts';
import { falseLightEnemies } from './false-light.ts';
import { flyers } from './flyers.ts';
import { leaderEnemies } from './leaders.ts';
import { nacre } from './nacre.ts';
import { stalkers } from './stalkers.ts';
import { stranglerEnemies } from './strangler.ts';
import { sunkenBellEnemies } from './sunken-bell.ts';
import { undertow } from './undertow.ts';
import { young } from './young.ts';

export const enemies: EnemyDef[] = [
  armoured,
  armouredLate,
  flyers,
  broods,
  young,
  elementals,
  blighters,
  stalkers,
  nacre,
  escorts,
  flyingContracts,
  broodContracts,
  elementalContracts,
  blighterContracts,
  stalkerContracts,
  nacreContracts,
  oddityContracts,
  quarry,
  giants,
  champions,
  couriers,
  leaderEnemies,
  falseLightEnemies,
  sunkenBellEnemies,
  stranglerEnemies,
  armadaEnemies,
  undertow,
  chainmasterEnemies,
].flat();
