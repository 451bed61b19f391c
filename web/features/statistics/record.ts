// What is kept of a match, in the browser and in an exported file alike.
import * as z from 'zod';
import { ROOM_MODES } from '#protocol/constants.ts';
import { DEFAULT_LIMITS } from '#protocol/format.ts';
import { house } from '#protocol/ruleset.ts';
import { amount, counter, difficulty, id, time } from '#protocol/scalars.ts';
import { resultView } from '#protocol/views.ts';
import type { FileKind } from '#protocol/files.ts';
import { TITLES } from '#sim/match/index.ts';

export const MOST_MATCHES = 5000;
export const TOTALS = [
  'dmgDealt',
  'bossDamage',
  'kills',
  'leaks',
  'activeLayers',
  'merges',
  'itemsEquipped',
  'gold',
] as const;

const distinct = (keys: unknown[]): boolean => new Set(keys).size === keys.length;

/** The result screen lists each of these once. */
const shownResult = resultView.refine(
  ({ leaders, players }) =>
    distinct(leaders.map(({ bossId }) => bossId)) &&
    distinct(players.map(({ playerId }) => playerId)) &&
    players.every(
      ({ lineup, bonds }) =>
        distinct(lineup.map(({ uid }) => uid)) && distinct(bonds.map(({ bondId }) => bondId)),
    ),
);

/** What the profile needs of a result. */
const feats = z.object({
  trophies: counter,
  /** Those that were beaten, if the player shared the victory. */
  leaders: z.array(id),
  /** Active at the end. */
  bonds: z.array(id),
  /** In the team, with the player. */
  people: counter,
  /** The seat was taken over after a round had been played. */
  joinedLate: z.literal(true).optional(),
});
export type Feats = z.infer<typeof feats>;

const matchRecord = z.object({
  /** The same whenever and wherever this seat's match is recorded. */
  id,
  endedAt: time,
  mode: z.enum(ROOM_MODES),
  difficulty,
  /** Absent for a standard match. */
  house: house.optional(),
  customStage: z.literal(true).optional(),
  /** The UTC day of the daily challenge that it was. */
  daily: z.iso.date().optional(),
  outcome: z.enum(['victory', 'defeat', 'abandoned']),
  roundsPassed: counter,
  seconds: counter,
  strategyId: id.nullable(),
  clearedCore: z.boolean(),
  title: z.enum(TITLES).nullable(),
  totals: z.record(z.enum(TOTALS), amount.max(Number.MAX_SAFE_INTEGER)),
  result: z.object({ playerId: id, view: shownResult }).optional(),
  /** Takes the place of a result for which the history has no more room. */
  feats: feats.optional(),
});
export type MatchRecord = z.infer<typeof matchRecord>;

const history = z.object({ matches: z.array(matchRecord) });

export const STATISTICS_FILE: FileKind<z.infer<typeof history>> = {
  name: 'statistics',
  limits: { ...DEFAULT_LIMITS, entriesOf: { matches: MOST_MATCHES } },
  // Format 2 only adds fields, which a reader of format 1 would drop as it saved.
  migrations: [(value: unknown): unknown => value],
  megabytes: 10,
  exactKeys: true,
  schema: history,
};
