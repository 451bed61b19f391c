import * as z from 'zod';
import { FACTIONS } from '#sim/content.ts';
import {
  PHASES,
  PLAYER_STATUSES,
  RESULT_REASONS,
  TITLES,
  type PrivateView,
  type PublicView,
  type ResultView,
} from '#sim/match/view-types.ts';
import { bondState, spawnTag } from './battle.ts';
import {
  amount,
  col,
  counter,
  difficulty,
  dir,
  fieldId,
  fieldKind,
  id,
  row,
  seat,
  text,
  uid,
} from './scalars.ts';

const publicBond = bondState.extend({ harmony: counter.optional() });
const identity = z.object({ playerId: id, seat, name: z.string(), isBot: z.boolean() });

const draft = z.object({
  order: z.array(id),
  turn: id.nullable(),
  picks: z.record(id, id),
  skipsLeft: z.record(id, counter),
  turnDeadline: amount,
  turnSeconds: amount,
  untimed: z.boolean(),
});

const publicPlayer = identity.extend({
  connected: z.boolean(),
  alive: z.boolean(),
  lp: counter,
  bandId: id.nullable(),
  shopLevel: counter,
  boardCount: counter,
  ready: z.boolean(),
  bonds: z.array(publicBond),
  fieldId: fieldId.nullable(),
  status: z.enum(PLAYER_STATUSES),
  pendingLp: counter.optional(),
});

const field = z.object({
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
  combatMode: z.literal('client'),
  paused: z.boolean(),
  setupRevision: counter,
  stageId: id,
  factions: z.array(z.enum(FACTIONS)),
  disabledBonds: z.array(id),
  bannedChess: z.array(id),
  bossId: id,
  teamLp: amount.optional(),
  bossHp: z.object({ hp: amount, max: amount }).optional(),
  overtimeAt: amount.optional(),
  draft: draft.optional(),
  players: z.array(publicPlayer),
  fields: z.array(field),
}) satisfies z.ZodType<PublicView>;

const pieceKind = z.enum(['chess', 'item']);
const wornItem = z.object({ uid, id, golden: z.boolean() });
const piece = wornItem.extend({ kind: pieceKind, tier: counter, items: z.array(wornItem).optional() });
const placedPiece = piece.extend({ row, col, dir });
const card = z.object({ kind: pieceKind, id, price: counter, sold: z.boolean() });

const offer = z.object({
  tier: counter,
  source: z.enum(['merge', 'special']),
  label: text,
  queued: counter,
  slots: z.array(card),
});

const shop = z.object({
  level: counter,
  maxLevel: counter,
  upgradePrice: counter,
  refreshPrice: counter,
  freeRefreshes: counter,
  frozen: z.boolean(),
  slots: z.array(card.extend({ basePrice: counter, frozen: z.boolean() }).nullable()),
  rewardOffer: offer.nullable(),
});

const bond = publicBond.extend({
  thresholds: z.array(counter),
  countsHand: z.boolean(),
  off: z.boolean().optional(),
});

const effect = z.object({
  id,
  name: text,
  desc: text,
  iconKind: z.enum(['band', 'choice', 'team', 'item', 'garrison']),
  iconId: id,
  counter: z.number().optional(),
});

const enemyPreview = z.object({
  enemyKey: id,
  count: counter,
  tag: spawnTag.nullable(),
  gate: z.enum(['lower', 'upper']),
  start: z.tuple([z.number(), z.number()]).optional(),
});

const stats = z.object({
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
  shop,
  hand: z.array(piece.nullable()),
  temp: z.array(piece.nullable()),
  board: z.array(placedPiece),
  deployCap: counter,
  deployCount: counter,
  bonds: z.array(bond),
  effects: z.array(effect),
  nextEnemies: z.array(enemyPreview),
  stats,
}) satisfies z.ZodType<PrivateView>;

const resultPlayer = identity.extend({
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
  leaders: z.array(z.object({ bossId: id, defeated: z.boolean() })),
  players: z.array(resultPlayer),
}) satisfies z.ZodType<ResultView>;
