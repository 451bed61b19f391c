// A day's stage, leader and twist. They follow from its date, so a room can show them without the secret seed.
import type { Content } from '../content.ts';
import { draw, rollOf } from '../match/random.ts';
import { STANDARD_HOUSE, type Difficulty, type House } from '../ruleset/index.ts';

export const DAILY_DIFFICULTY: Difficulty = 'NORMAL';

/** None touches the timers, which a lone player does not have. */
const TWISTS: readonly { id: string; rules: Partial<House> }[] = [
  { id: 'night', rules: { night: true } },
  { id: 'heavySeas', rules: { enemyStrength: 120 } },
  { id: 'thinShelves', rules: { maxShopLevel: 4 } },
  { id: 'smallFry', rules: { maxShopLevel: 3, enemyStrength: 70 } },
  { id: 'blackout', rules: { night: true, maxShopLevel: 4, enemyStrength: 80 } },
];

export interface DailySetup {
  difficulty: Difficulty;
  house: House;
  twist: string;
}

export function dailySetup(content: Content, date: string): DailySetup {
  function pick<Option>(what: string, options: readonly Option[]): Option {
    const option = draw(() => rollOf(`daily:${date}:${what}`), options);
    if (option === undefined) throw new Error(`The content has no ${what}`);
    return option;
  }
  const twist = pick('twist', TWISTS);
  const stageId = pick('stage', [...content.stages.keys()]);
  const leaders = [...content.leaders.values()].filter(({ hidden }) => !hidden);
  const leaderId = pick('leader', leaders).id;
  return {
    difficulty: DAILY_DIFFICULTY,
    house: { ...STANDARD_HOUSE, format: 'short', stageId, leaderId, ...twist.rules },
    twist: twist.id,
  };
}
