import { catalog, type Content } from '#sim/content.ts';
import { addOnBonds } from './bonds/add-ons.ts';
import { coreBonds } from './bonds/core.ts';
import { firegull } from './bonds/firegull.ts';
import { enemies } from './enemies/index.ts';
import { items } from './items.ts';
import { leaders } from './leaders.ts';
import { operators } from './operators/index.ts';
import { stages } from './stages.ts';
import { strategies } from './strategies.ts';
import { summons } from './summons.ts';
import { waveEntries, waveTemplates } from './waves.ts';

export const content: Content = {
  operators: catalog(operators),
  summons: catalog([...summons, firegull]),
  enemies: catalog(enemies),
  bonds: catalog([...coreBonds, ...addOnBonds]),
  items: catalog(items),
  strategies: catalog(strategies),
  stages: catalog(stages),
  leaders: catalog(leaders),
  waveEntries: catalog(waveEntries),
  waveTemplates,
};
