// What each depth adds, depth 1 first. A difficulty goes as deep as its list is long.
import type { RulesetContent } from '#sim/ruleset/index.ts';

export const handicaps: RulesetContent['handicaps'] = {
  FUNNY: [],
  NORMAL: [],
  HARD: [],
  ABYSS: [
    { id: 'barnacled-hides', kind: 'enemyDef', amount: 10 },
    { id: 'thin-catch', kind: 'mergeOffer', amount: 1 },
    { id: 'cracked-seawall', kind: 'lpCap', amount: 3 },
    { id: 'following-sea', kind: 'enemySpeed', amount: 5 },
    { id: 'closed-ports', kind: 'addonBans', amount: 2 },
    { id: 'harbour-dues', kind: 'upgradePrice', amount: 1 },
    { id: 'old-and-vast', kind: 'leaderHp', amount: 10 },
    { id: 'lean-season', kind: 'income', amount: 1, fromRound: 10 },
    { id: 'long-teeth', kind: 'enemyAtk', amount: 8 },
    { id: 'last-ferry', kind: 'refreshPrice', amount: 1 },
  ],
};
