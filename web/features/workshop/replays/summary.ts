// What the library lists of a replay without opening its file.
import * as z from 'zod';
import { defineFormat, formatNumber, openEnvelope, type Opened } from '#protocol/format.ts';
import { house } from '#protocol/ruleset.ts';
import { difficulty, seat, time } from '#protocol/scalars.ts';
import { RESULT_REASONS } from '#sim/match/index.ts';

const schema = z.object({
  /** Counts up with each save, and orders matches of the same date. */
  order: z.int(),
  endedAt: time,
  /** Of its file. Format 1 did not note it. */
  bytes: z.int().min(0).optional(),
  victory: z.boolean(),
  reason: z.enum(RESULT_REASONS),
  difficulty,
  stageId: z.string(),
  stageName: z.string().optional(),
  /** The seat that this browser played, if it did. */
  ownSeat: seat.optional(),
  roundsPassed: z.number(),
  lastRound: z.number(),
  practice: z.literal(true).optional(),
  house: house.optional(),
  rules: z.array(z.string()),
  players: z.array(z.object({ seat, name: z.string(), isBot: z.boolean() })),
});
export type SummaryFields = z.infer<typeof schema>;

const SUMMARY = defineFormat({
  name: 'replay',
  schema,
  migrations: [
    (value) => {
      const { savedAt, ...rest } = z.looseObject({ savedAt: time }).parse(value);
      return { ...rest, endedAt: savedAt };
    },
  ],
});

const numbered = z.object({ format: z.int() });

/** A record has its format number among its fields. */
export const openSummary = (record: unknown): Opened<SummaryFields> =>
  openEnvelope(SUMMARY, { ...numbered.safeParse(record).data, value: record });

/** Drops whatever else `fields` holds. */
export const summaryFrom = (fields: SummaryFields): SummaryFields => schema.parse(fields);

export const summaryRecord = (fields: SummaryFields): object => ({
  format: formatNumber(SUMMARY),
  ...fields,
});
