// Depth: each step adds one handicap, which moves one kind of the ruleset's numbers against the players.
import type { Multipliers } from '../battle/spec.ts';
import { toSixDecimals, type Ruleset } from './ruleset.ts';

export const HANDICAP_KINDS = [
  'enemyAtk',
  'enemyDef',
  'enemySpeed',
  'leaderHp',
  'lpCap',
  'income',
  'refreshPrice',
  'upgradePrice',
  'mergeOffer',
  'addonBans',
] as const;

export interface Handicap {
  id: string;
  kind: (typeof HANDICAP_KINDS)[number];
  /** How much worse it gets: in percent for enemies and leaders, and otherwise a count. */
  amount: number;
  /** Of `income`. Round 1 if absent. */
  fromRound?: number;
}

/** In place. */
export function applyHandicap(ruleset: Ruleset, { kind, amount, fromRound = 1 }: Handicap): void {
  const { rounds, shopRules, limits, setup, leaderHp } = ruleset;
  const factor = 1 + amount / 100;
  const strengthen = (stat: keyof Multipliers): void => {
    for (const { enemies } of rounds) enemies[stat] = toSixDecimals(enemies[stat] * factor);
  };
  switch (kind) {
    case 'enemyAtk':
      return strengthen('atk');
    case 'enemyDef':
      return strengthen('def');
    case 'enemySpeed':
      return strengthen('speed');
    case 'leaderHp':
      for (const hp of Object.values(leaderHp)) {
        hp.alone = Math.round(hp.alone * factor);
        hp.inTeam = Math.round(hp.inTeam * factor);
      }
      return;
    case 'lpCap':
      limits.maxLpLoss += amount;
      return;
    case 'income':
      for (const round of rounds.slice(fromRound - 1)) round.income -= amount;
      return;
    case 'refreshPrice':
      shopRules.refreshPrice += amount;
      return;
    case 'upgradePrice':
      shopRules.upgradePrices = shopRules.upgradePrices.map((price) => price + amount);
      return;
    case 'mergeOffer':
      shopRules.mergeOfferSize -= amount;
      return;
    case 'addonBans':
      setup.bans.addon += amount;
      return;
  }
}
