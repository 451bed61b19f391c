// When to upgrade the shop.
import { fullRoundOf } from '../ruleset/index.ts';
import { fullRoundNow, type BotView } from './bot-view.ts';
import { habitsOf } from './style.ts';

/** The round by which a 14-round match wants each shop level from 2. */
const LEVEL_ROUNDS = {
  level: [2, 4, 6, 8, 10],
  usual: [3, 5, 7, 10, 12],
  reroll: [2, 4, 6, 10, 12],
};
const FULL_LENGTH = 14;
export const USUAL_PRICE = 3;

export function wantsLevel(botView: BotView, teamSize: number): boolean {
  const { match, own, plan, ruleset } = botView;
  const { level, upgradePrice } = own.shop;
  const schedule = LEVEL_ROUNDS[plan === 'reroll' || plan === 'level' ? plan : habitsOf(botView).levelling];
  const round = fullRoundNow(botView);
  const due =
    (schedule[level - 1] ?? Infinity) * fullRoundOf(ruleset, match.lastRound) <= round * FULL_LENGTH;
  const boardKeepsUp =
    teamSize + Math.floor((own.funds - upgradePrice) / USUAL_PRICE) >= Math.min(round + 1, own.deployCap - 1);
  return upgradePrice === 0 || (boardKeepsUp && (due || (upgradePrice === 1 && plan !== 'reroll')));
}
