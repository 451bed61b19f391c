import type { EnemyDef } from '#sim/content.ts';
import { armadaEnemies } from './leaders/armada.ts';
import { armouredLate } from './factions/armoured-late.ts';
import { armoured } from './factions/armoured.ts';
import { blighters } from './factions/blighters.ts';
import { blighterContracts } from './bounties/blighters-contracts.ts';
import { broodContracts } from './bounties/broods-contracts.ts';
import { elementalContracts } from './bounties/elementals-contracts.ts';
import { flyingContracts } from './bounties/flying-contracts.ts';
import { nacreContracts } from './bounties/nacre-contracts.ts';
import { oddityContracts } from './bounties/oddities-contracts.ts';
import { stalkerContracts } from './bounties/stalkers-contracts.ts';
import { giants } from './bounties/giants.ts';
import { quarry } from './bounties/quarry.ts';
import { broods } from './factions/broods.ts';
import { chainmasterEnemies } from './leaders/chainmaster.ts';
import { outlaws } from './bounties/outlaws.ts';
import { champions } from './leaders/champions.ts';
import { couriers } from './couriers.ts';
import { elementals } from './factions/elementals.ts';
import { escorts } from './leaders/escorts.ts';
import { falseLightEnemies } from './leaders/false-light.ts';
import { flyers } from './factions/flyers.ts';
import { leaderEnemies } from './leaders/walkers.ts';
import { nacre } from './factions/nacre.ts';
import { screenEnemies } from './leaders/guards.ts';
import { stalkers } from './factions/stalkers.ts';
import { stranglerEnemies } from './leaders/strangler.ts';
import { sunkenBellEnemies } from './leaders/sunken-bell.ts';
import { undertow } from './leaders/undertow.ts';
import { young } from './factions/young.ts';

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
  outlaws,
  couriers,
  leaderEnemies,
  falseLightEnemies,
  sunkenBellEnemies,
  stranglerEnemies,
  armadaEnemies,
  undertow,
  chainmasterEnemies,
  screenEnemies,
  champions,
].flat();
