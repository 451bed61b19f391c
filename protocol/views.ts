import * as z from 'zod';
import { FACTIONS } from '#sim/content.ts';
import { BATTLE_COUNTS } from '#sim/effects/lasting.ts';
import type { BoardView } from '#sim/match/views/board-views.ts';
import {
  COMBAT_MODES,
  ICON_KINDS,
  PHASES,
  PLAYER_STATUSES,
  RESULT_REASONS,
  TITLES,
  type PrivateView,
  type PublicView,
  type ResultView,
  type ScoutView,
} from '#sim/match/views/view-types.ts';
import { bondState, goalSpec, goalStatus, lastingRefs, spawnTag, terrain } from './battle.ts';
import { contingency, personalChoice, turns } from './choices.ts';
import { customSlot, loadouts } from './loadouts.ts';
import { dailyResult } from './daily.ts';
import { house } from './ruleset.ts';
import {
  botLevel,
  amount,
  counter,
  difficulty,
  fieldId,
  fieldKind,
  id,
  rect,
  seat,
  side,
  text,
  uid,
} from './scalars.ts';
import { bossMate, cardKind, kit, piece, placedPiece, prepUnit } from './units.ts';

export const publicBond = bondState.extend({ harmony: counter.optional() });
const identity = z.object({
  playerId: id,
  seat,
  name: z.string(),
  isBot: z.boolean(),
  level: botLevel.optional(),
});

export const draft = turns.extend({
  picks: z.record(id, id),
  skipsLeft: z.record(id, counter),
  offers: z.record(id, z.array(id)).optional(),
});
export const rerollVote = z.object({ id: uid, proposerId: id, voters: z.array(id), agreed: z.array(id) });
export const unite = z.object({ helpers: z.array(id), leakers: z.array(id) });

export const pause = z.object({
  /** Null when the match waits because all were away. */
  by: id.nullable(),
  /** When the clocks stopped. A countdown has `deadline - since` left. */
  since: amount,
  /** From this time any player may go on. The one who paused always may. */
  anyoneAt: amount,
  /** With `by` null: the match goes on by itself once these players are back. */
  waitingFor: z.array(id),
});

export const marketOffer = z.object({
  offerId: uid,
  sellerId: id,
  uid,
  kind: cardKind,
  id,
  golden: z.boolean(),
  price: counter,
});

export const publicPlayer = identity.extend({
  connected: z.boolean(),
  autoplay: z.boolean(),
  alive: z.boolean(),
  lp: counter,
  bandId: id.nullable(),
  shopLevel: counter,
  boardCount: counter,
  ready: z.boolean(),
  bonds: z.array(publicBond),
  declared: z.object({ bonds: z.array(id), wishes: z.array(id) }),
  takesLeft: counter.optional(),
  fieldId: fieldId.nullable(),
  status: z.enum(PLAYER_STATUSES),
  pendingLp: counter.optional(),
  uniteLeft: counter.optional(),
  uniteSent: counter.optional(),
});

export const field = z.object({
  fieldId,
  kind: fieldKind,
  players: z.array(id),
  live: z.boolean(),
  progress: z
    .object({ killed: counter, resolved: counter.nullable(), total: counter, done: z.boolean() })
    .optional(),
});

export const publicView = z.object({
  phase: z.enum(PHASES),
  round: counter,
  lastRound: counter,
  deadline: amount,
  serverNow: amount,
  modeId: id,
  difficulty,
  combatMode: z.enum(COMBAT_MODES),
  practice: z.literal(true).optional(),
  house: house.optional(),
  paused: z.boolean(),
  setupRevision: counter,
  rerollVote: rerollVote.nullable(),
  stageId: id,
  factions: z.array(z.enum(FACTIONS)),
  disabledBonds: z.array(id),
  bannedChess: z.array(id),
  bossId: id,
  hiddenBossId: id.optional(),
  teamLp: amount.optional(),
  bossHp: z.object({ hp: amount, max: amount }).optional(),
  overtimeAt: amount.optional(),
  draft: draft.optional(),
  sp: contingency.optional(),
  unite: unite.optional(),
  uniteResult: unite
    .extend({
      through: counter,
      losses: z.record(id, counter),
      charges: z.record(id, counter),
      saved: z.record(id, counter),
    })
    .optional(),
  market: z.array(marketOffer),
  players: z.array(publicPlayer),
  fields: z.array(field),
}) satisfies z.ZodType<PublicView>;

export const card = z.object({
  kind: cardKind,
  id,
  price: counter,
  sold: z.boolean(),
  tier: counter,
  kit: kit.optional(),
});

export const offer = z.object({
  tier: counter,
  source: z.enum(['merge', 'special']),
  label: text,
  queued: counter,
  slots: z.array(card),
});

export const shop = z.object({
  level: counter,
  maxLevel: counter,
  upgradePrice: counter,
  refreshPrice: counter,
  freeRefreshes: counter,
  frozen: z.boolean(),
  slots: z.array(card.extend({ basePrice: counter, frozen: z.boolean() }).nullable()),
  rewardOffer: offer.nullable(),
});

export const bond = publicBond.extend({
  thresholds: z.array(counter),
  countsHand: z.boolean(),
  off: z.boolean().optional(),
});

const expiry = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('never') }),
  z.object({ kind: z.literal('round'), round: counter }),
  z.object({ kind: z.enum(BATTLE_COUNTS), left: counter }),
]);

export const effect = z.object({
  id,
  name: text,
  desc: text,
  iconKind: z.enum(ICON_KINDS),
  iconId: id,
  expiry,
  counter: z.number().optional(),
  counterText: text.optional(),
});

export const challenges = z.object({
  offers: z.array(z.object({ goal: goalSpec, name: text, desc: text, reward: text, stake: text })),
  taken: id.nullable(),
  outcome: goalStatus.optional(),
});

export const enemyPreview = z.object({
  enemyKey: id,
  count: counter,
  tag: spawnTag.nullable(),
  gate: z.enum(['lower', 'upper']),
  start: z.tuple([z.number(), z.number()]).optional(),
});

export const stats = z.object({
  dmgDealt: amount,
  kills: amount,
  leaks: amount,
  gold: amount,
  refreshes: amount,
  merges: amount,
});

export const privateView = z.object({
  playerId: id,
  seat,
  alive: z.boolean(),
  lp: counter,
  funds: counter,
  bandId: id.nullable(),
  ready: z.boolean(),
  canReady: z.boolean(),
  personalChoice: personalChoice.nullable(),
  artsLeft: counter,
  shop,
  hand: z.array(piece.nullable()),
  temp: z.array(piece.nullable()),
  board: z.array(placedPiece),
  deployCap: counter,
  deployCount: counter,
  bonds: z.array(bond),
  effects: z.array(effect),
  playerEffects: lastingRefs,
  challenges: challenges.optional(),
  trade: z.object({ offersLeft: counter, takesLeft: counter, paidFor: z.record(id, counter) }).optional(),
  operatorsGained: counter.optional(),
  terrain,
  bossMate: bossMate.optional(),
  nextEnemies: z.array(enemyPreview),
  ...loadouts.shape,
  diyBanned: z.array(customSlot),
  stats,
}) satisfies z.ZodType<PrivateView>;

export const scoutView = privateView
  .pick({ playerId: true, terrain: true, effects: true, nextEnemies: true, bossMate: true })
  .extend({
    prep: z.literal(true),
    fieldId,
    kind: fieldKind,
    rect,
    stageId: id,
    side,
    units: z.array(prepUnit),
    pieces: privateView.pick({ board: true, hand: true, temp: true }),
  }) satisfies z.ZodType<ScoutView>;

export const boardView = privateView
  .pick({ seat: true, board: true, terrain: true, playerEffects: true })
  .extend({ held: counter.optional() }) satisfies z.ZodType<BoardView>;

export const resultPlayer = identity.extend({
  earlier: z.array(z.object({ name: z.string(), isBot: z.boolean(), untilRound: counter })).optional(),
  alive: z.boolean(),
  victory: z.boolean(),
  roundsPassed: counter,
  lp: counter,
  bandId: id.nullable(),
  lineup: z.array(placedPiece),
  bonds: z.array(publicBond),
  stats: stats.extend({ bossDamage: amount, activeLayers: amount, itemsEquipped: amount, lpLost: amount }),
  title: z.enum(TITLES).nullable(),
  trophies: counter,
  reward: counter,
});

export const resultView = z.object({
  victory: z.boolean(),
  reason: z.enum(RESULT_REASONS),
  modeId: id,
  difficulty,
  stageId: id,
  roundsPassed: counter,
  lastRound: counter,
  durationMs: amount,
  practice: z.literal(true).optional(),
  house: house.optional(),
  leaders: z.array(z.object({ bossId: id, defeated: z.boolean() })),
  players: z.array(resultPlayer),
  daily: dailyResult.optional(),
}) satisfies z.ZodType<ResultView>;
