// How each format is made from the full table of the same mode and difficulty, so that it follows every change there.
import type { RulesetContent, Shortening } from '#sim/ruleset/index.ts';

const short: Shortening = {
  keptRounds: [1, 3, 5, 7, 9, 11, 13],
  prepSeconds: [50, 60, 70, 80, 85, 85, 85, 85],
  timers: { briefing: 20, strategyTurn: 30, firstCardTurn: 20, laterCardTurn: 20 },
  incomeFactor: 1.75,
  upgradeDiscount: 1,
  prizeFactor: 0.5,
  spareContingency: [{ family: 'supply', weight: 1 }],
  ownOffers: { strategies: 4, cards: 3 },
  speedUp: { fieldsLeft: 1, speed: 8 },
  factors: {
    solo: {
      FUNNY: { strength: 1, leaderHp: 0.95 },
      NORMAL: { strength: 1, leaderHp: 0.85 },
      HARD: { strength: 1, leaderHp: 0.58 },
      ABYSS: { strength: 1, leaderHp: 0.51 },
    },
    coop: {
      FUNNY: { strength: 1, leaderHp: 0.8 },
      NORMAL: { strength: 1, leaderHp: 0.62 },
      HARD: { strength: 1, leaderHp: 0.55 },
      ABYSS: { strength: 1, leaderHp: 0.54 },
    },
  },
};

export const formats: RulesetContent['formats'] = { full: null, short };
