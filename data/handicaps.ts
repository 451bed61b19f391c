// What each depth adds, depth 1 first. A difficulty goes as deep as its list is long.
import type { RulesetContent } from '#sim/ruleset/index.ts';

export const handicaps: RulesetContent['handicaps'] = {
  FUNNY: [],
  NORMAL: [],
  HARD: [],
  ABYSS: [
    { id: 'barnacledHides', kind: 'enemyDef', amount: 10 },
    { id: 'thinCatch', kind: 'mergeOffer', amount: 1 },
    { id: 'crackedSeawall', kind: 'lpCap', amount: 3 },
    { id: 'followingSea', kind: 'enemySpeed', amount: 5 },
    { id: 'closedPorts', kind: 'addonBans', amount: 2 },
    { id: 'harbourDues', kind: 'upgradePrice', amount: 1 },
    { id: 'oldAndVast', kind: 'leaderHp', amount: 10 },
    { id: 'leanSeason', kind: 'income', amount: 1, fromRound: 10 },
    { id: 'longTeeth', kind: 'enemyAtk', amount: 8 },
    { id: 'lastFerry', kind: 'refreshPrice', amount: 1 },
  ],
};
