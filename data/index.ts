import { catalog, type Content } from '#sim/content.ts';
import { arts } from './items/arts.ts';
import { addOnBonds } from './bonds/add-ons.ts';
import { coreBonds } from './bonds/core.ts';
import { firegull } from './bonds/firegull.ts';
import { bounties, outlawLists } from './waves/bounties.ts';
import { challenges } from './challenges/index.ts';
import { enemies } from './enemies/index.ts';
import { items } from './items/index.ts';
import { leaders } from './waves/leaders.ts';
import { operators } from './operators/index.ts';
import { rulesetContent } from './rulesets.ts';
import { stages } from './stages.ts';
import { strategies } from './strategies/index.ts';
import { summons } from './summons/index.ts';
import { tactics } from './tactics/index.ts';
import { waveEntries } from './waves/entries.ts';
import { waveTemplates } from './waves/templates.ts';

export const content: Content = {
  operators: catalog(operators),
  summons: catalog([...summons, firegull]),
  enemies: catalog(enemies),
  bonds: catalog([...coreBonds, ...addOnBonds]),
  items: catalog([...items, ...arts]),
  strategies: catalog(strategies),
  stages: catalog(stages),
  leaders: catalog(leaders),
  waveEntries: catalog(waveEntries),
  waveTemplates,
  tactics: catalog(tactics),
  challenges: catalog(challenges),
  bounties: catalog(bounties),
  outlawLists,
  fundsItemId: 'harbour-scrip',
  ...rulesetContent,
};
