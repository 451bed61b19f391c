// Makes the table of a shorter format from a full one.
import { nth } from '../nth.ts';
import type { ModeChoice } from './modes.ts';
import { firstRoundFrom, toSixDecimals, type Round } from './ruleset.ts';
import type { RulesetTable, Shortening } from './tables.ts';

/** Each round stands for one of the full table, and takes over the champion and contingency of any skipped before it. */
export function shorten(
  full: RulesetTable,
  shortening: Shortening,
  { mode, difficulty }: ModeChoice,
): RulesetTable {
  const { keptRounds, incomeFactor, prizeFactor, ownOffers } = shortening;
  const { strength } = shortening.factors[mode][difficulty];
  const kept = full.rounds.filter(
    ({ kind, fullRound }) => kind === 'boss' || (kind === 'normal' && keptRounds.includes(fullRound)),
  );
  const rounds = kept.map((round, index): Round => {
    const covered = full.rounds.slice(kept[index - 1]?.fullRound ?? 0, round.fullRound);
    const { enemies } = round;
    return {
      ...round,
      income: Math.round(round.income * incomeFactor),
      prepSeconds: nth(shortening.prepSeconds, index + 1),
      enemies: {
        ...enemies,
        hp: toSixDecimals(enemies.hp * strength),
        atk: toSixDecimals(enemies.atk * Math.sqrt(strength)),
      },
      champion: covered.findLast(({ champion }) => champion)?.champion ?? null,
      contingency: covered.findLast(({ contingency }) => contingency.length > 0)?.contingency ?? [],
      trophies: Math.ceil(round.trophies * prizeFactor),
      reward: Math.ceil(round.reward * prizeFactor),
    };
  });
  keepTwoContingencies(rounds, shortening);

  const { setup, shopRules, market } = full;
  return {
    ...full,
    rounds,
    timers: { ...shortening.timers },
    ownOffers: { ...ownOffers },
    speedUp: { ...shortening.speedUp },
    shopRules: {
      ...shopRules,
      upgradePrices: shopRules.upgradePrices.map((price) => Math.max(1, price - shortening.upgradeDiscount)),
    },
    market: market && {
      ...market,
      takeRounds: market.takeRounds.map((from) => firstRoundFrom(rounds, from)),
    },
    limits: { ...full.limits, canSkipDraftTurn: false },
    setup: {
      ...setup,
      waves: rounds.length,
      lastEarlyRound: rounds.filter(({ fullRound }) => fullRound <= setup.lastEarlyRound).length,
      // The leader's round sends only a few of its faction, so it is not counted on.
      wavesPerFaction: Math.floor((rounds.length - 1) / setup.factions),
    },
  };
}

/** The first and the last. A table that has none gets one in its middle round. In place. */
function keepTwoContingencies(rounds: Round[], { spareContingency }: Shortening): void {
  const drafting = rounds.filter(({ contingency }) => contingency.length > 0);
  for (const round of drafting.slice(1, -1)) round.contingency = [];
  if (drafting.length === 0)
    nth(rounds, Math.ceil(rounds.length / 2)).contingency = spareContingency.map((each) => ({ ...each }));
}
