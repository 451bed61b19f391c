import * as z from 'zod';
import { FAMILIES } from '#sim/match/drafts/choice-types.ts';
import {
  ENEMY_STRENGTH,
  FORMATS,
  HANDICAP_KINDS,
  MAX_DEPTH,
  STANDARD_HOUSE,
  TIMER_SETTINGS,
  TOP_SHOP_LEVEL,
} from '#sim/ruleset/index.ts';
import type { House, Ruleset } from '#sim/ruleset/index.ts';
import { multipliers } from './battle.ts';
import { amount, counter, id } from './scalars.ts';
import { cardKind } from './units.ts';

export const house = z.object({
  format: z.enum(FORMATS),
  timers: z.enum(TIMER_SETTINGS),
  night: z.boolean(),
  stageId: id.nullable(),
  leaderId: id.nullable(),
  maxShopLevel: z.int().min(1).max(TOP_SHOP_LEVEL),
  enemyStrength: z.int().min(ENEMY_STRENGTH.min).max(ENEMY_STRENGTH.max),
  depth: z.int().min(0).max(MAX_DEPTH),
}) satisfies z.ZodType<House>;

/** As a host writes them. An unknown key is refused, since a misspelt rule would otherwise be ignored. */
export const houseChoice = z.strictObject({
  format: house.shape.format.default(STANDARD_HOUSE.format),
  timers: house.shape.timers.default(STANDARD_HOUSE.timers),
  night: house.shape.night.default(STANDARD_HOUSE.night),
  stageId: house.shape.stageId.default(STANDARD_HOUSE.stageId),
  leaderId: house.shape.leaderId.default(STANDARD_HOUSE.leaderId),
  maxShopLevel: house.shape.maxShopLevel.default(STANDARD_HOUSE.maxShopLevel),
  enemyStrength: house.shape.enemyStrength.default(STANDARD_HOUSE.enemyStrength),
  depth: house.shape.depth.default(STANDARD_HOUSE.depth),
});

const counters = z.array(counter);

const round = z.object({
  kind: z.enum(['normal', 'boss', 'hidden']),
  fullRound: counter,
  income: counter,
  prepSeconds: amount,
  battleSeconds: amount.nullable(),
  enemies: multipliers,
  champion: multipliers.pick({ hp: true, atk: true }).nullable(),
  contingency: z.array(z.object({ family: z.enum(FAMILIES), weight: amount })),
  challenges: counter,
  trophies: counter,
  reward: counter,
});

export const ruleset = z.object({
  house,
  handicaps: z.array(z.object({ id, kind: z.enum(HANDICAP_KINDS), amount, fromRound: counter.optional() })),
  rounds: z.array(round),
  timers: z.record(z.enum(['briefing', 'strategyTurn', 'firstCardTurn', 'laterCardTurn']), amount),
  intermissions: z.record(
    z.enum(['BATTLE_CHECK', 'ROUND_START', 'COMBAT', 'SETTLE', 'FINAL_ASSAULT', 'HIDDEN_CORE']),
    amount,
  ),
  ownOffers: z.record(z.enum(['strategies', 'cards']), counter).nullable(),
  speedUp: z.record(z.enum(['fieldsLeft', 'speed']), counter).nullable(),
  shopRules: z.object({
    maxLevel: counter,
    upgradePrices: counters,
    operatorSlots: counters,
    operatorPrices: counters,
    refreshPrice: counter,
    sellPrice: counter,
    mergeOfferSize: counter,
  }),
  market: z
    .object({
      kinds: z.array(cardKind),
      topTier: counter,
      taxPercent: amount,
      offersPerRound: counter,
      takeRounds: z.array(counter),
    })
    .nullable(),
  stock: z.record(z.enum(['operatorCopies', 'customCopies', 'itemCopies']), counters),
  limits: z.object({
    deployCap: counter,
    artsPerRound: counter,
    maxLpLoss: counter,
    uniteHelpers: counter,
    uniteShare: amount,
    canSkipDraftTurn: z.boolean(),
  }),
  setup: z.object({
    stageIds: z.array(id),
    bans: z.record(z.enum(['core', 'addon']), counter),
    hardWaves: z.boolean(),
    waves: counter,
    lastEarlyRound: counter,
    factions: counter,
    wavesPerFaction: counter,
  }),
  contingency: z.object({
    cardsShown: counter,
    outlawRound: counter,
    lateRound: counter,
    roundsPerSupplyTier: counter,
  }),
  offBonds: z.array(id),
  leaderHp: z.record(id, z.object({ alone: amount, inTeam: amount })),
  hiddenCoreLayers: counter,
}) satisfies z.ZodType<Ruleset>;
