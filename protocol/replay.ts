// The replay file's body. It is no part of `index.ts`, so that a page loads it only to read a replay.
import * as z from 'zod';
import type { LogEntry } from '#sim/match/state.ts';
import type { Replay } from '#sim/replay/replay.ts';
import { MODES } from '#sim/ruleset/index.ts';
import { battleResult } from './battle.ts';
import { BATTLE_LIMITS, boundedSpec } from './bounds.ts';
import { intent } from './client.ts';
import { LIMITS } from './constants.ts';
import type { FileKind } from './files.ts';
import { loadouts } from './loadouts.ts';
import { house } from './ruleset.ts';
import { amount, botLevel, counter, difficulty, id, seat, time } from './scalars.ts';
import { resultView } from './views.ts';

const occupant = z.object({
  playerId: id,
  seat,
  // As the room had it. Cleaning one of 0.1.0 would change the result, and browsers count characters differently.
  name: z.string().min(1).max(LIMITS.name.codeUnits),
  isBot: z.boolean(),
  level: botLevel.optional(),
});

const logEntry = z.discriminatedUnion('t', [
  z.object({ t: z.literal('intent'), playerId: id, intent }),
  z.object({ t: z.literal('deadline') }),
  z.object({ t: z.literal('disconnect'), playerId: id }),
  z.object({ t: z.literal('result'), battleId: id }),
  z.object({ t: z.literal('error') }),
  z.object({ t: z.literal('rules'), rules: z.string() }),
  z.object({ t: z.literal('branch'), matchNo: counter, seats: z.array(occupant) }),
  occupant.omit({ playerId: true }).extend({ t: z.literal('seat'), returns: z.literal(true).optional() }),
]) satisfies z.ZodType<LogEntry>;

const round = z.object({
  round: counter,
  log: z.array(logEntry),
  battles: z.array(
    z.object({ spec: boundedSpec, result: battleResult.nullable(), digest: z.string().nullable() }),
  ),
  standings: z.array(z.object({ seat, lp: amount, boardValue: amount, layers: amount })),
  standingsRules: z.string().optional(),
});

const schema: z.ZodType<Replay> = z.object({
  options: z.object({
    seed: z.string(),
    matchNo: counter,
    mode: z.enum(MODES),
    difficulty,
    rules: z.string(),
    seats: z.array(occupant.extend({ loadouts: loadouts.optional() })).min(1),
    aiPicksLast: z.boolean().optional(),
    stageId: id.optional(),
    house: house.optional(),
  }),
  ruleset: z.looseObject({}).optional(),
  rounds: z.array(round).min(1),
  result: resultView,
  endedAt: time.optional(),
  // A character may take two code units.
  stageName: z
    .string()
    .min(1)
    .max(2 * LIMITS.stageNameLength)
    .optional(),
});

export const REPLAY_FILE: FileKind<Replay> = {
  name: 'replay',
  schema,
  limits: BATTLE_LIMITS,
  // Format 2 only adds: `rules` and `seat` entries, house rules, the ruleset, `standingsRules`, `endedAt` and `stageName`.
  migrations: [(unchanged: unknown): unknown => unchanged],
  exactKeys: true,
  gzipped: true,
};
