import type { MatchRecord } from '#web/features/statistics/record.ts';

export const record = (number: number, changes: Partial<MatchRecord> = {}): MatchRecord => ({
  id: `match-${number}`,
  endedAt: 1_800_000_000_000 + number * 3_600_000,
  mode: 'solo',
  difficulty: 'NORMAL',
  outcome: 'defeat',
  roundsPassed: 5,
  seconds: 600,
  strategyId: 'roll-call',
  clearedCore: false,
  title: null,
  totals: {
    dmgDealt: 1000 * number,
    bossDamage: 0,
    kills: 10,
    leaks: 2,
    activeLayers: 30,
    merges: 1,
    itemsEquipped: 2,
    gold: 40,
  },
  ...changes,
});
