import { catalog, type Content } from '#sim/content.ts';
import { addOnBonds } from './bonds/add-ons.ts';
import { coreBonds } from './bonds/core.ts';
import { firegull } from './bonds/firegull.ts';
import { armoured, escorts } from './enemies/armoured.ts';
import { blighters } from './enemies/blighters.ts';
import { broods } from './enemies/broods.ts';
import { chainmasterEnemies } from './enemies/chainmaster.ts';
import { champions } from './enemies/champions.ts';
import { elementals } from './enemies/elementals.ts';
import { flyers } from './enemies/flyers.ts';
import { leaderEnemies } from './enemies/leaders.ts';
import { nacre } from './enemies/nacre.ts';
import { stalkers } from './enemies/stalkers.ts';
import { items } from './items.ts';
import { leaders } from './leaders.ts';
import { tier1 } from './operators/tier-1.ts';
import { tier2 } from './operators/tier-2.ts';
import { tier3 } from './operators/tier-3.ts';
import { tier4 } from './operators/tier-4.ts';
import { tier5 } from './operators/tier-5.ts';
import { tier6 } from './operators/tier-6.ts';
import { stages } from './stages.ts';
import { strategies } from './strategies.ts';
import { marine } from './summons.ts';
import { waveEntries, waveTemplates } from './waves.ts';

export const content: Content = {
  operators: catalog([tier1, tier2, tier3, tier4, tier5, tier6].flat()),
  summons: catalog([marine, firegull]),
  enemies: catalog(
    [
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
    ].flat(),
  ),
  bonds: catalog([...coreBonds, ...addOnBonds]),
  items: catalog(items),
  strategies: catalog(strategies),
  stages: catalog(stages),
  leaders: catalog(leaders),
  waveEntries: catalog(waveEntries),
  waveTemplates,
};
