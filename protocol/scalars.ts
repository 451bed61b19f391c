import * as z from 'zod';
import { COLS, DIRS, FIELD_KINDS, ROWS } from '#sim/grid.ts';
import { BOT_LEVELS, DIFFICULTIES } from '#sim/ruleset/index.ts';
import type { Text } from '#sim/text.ts';
import { LIMITS } from './constants.ts';

const MAX_INTEGER = 2 ** 31;

export const index = (max: number): z.ZodInt => z.int().min(0).max(max);

export const id = z.string().regex(/^[A-Za-z0-9_\-.:]{1,64}$/, 'An id is 1-64 of A-Z a-z 0-9 _ - . :');
export const fieldId = id.max(32);
export const counter = index(MAX_INTEGER);
export const uid = counter.min(1);
export const amount = z.number().min(0);
/** In ms since the epoch, up to the last that a `Date` can hold. */
export const time = z.int().min(0).max(8.64e15);
export const seat = index(LIMITS.seats - 1);
export const row = index(ROWS - 1);
export const col = index(COLS - 1);
export const dir = z.enum(DIRS);
export const side = z.enum(['L', 'R']);
export const rect = z.object({ r0: row, c0: col, r1: row, c1: col });
export const botLevel = z.enum(BOT_LEVELS);
export const difficulty = z.enum(DIFFICULTIES);
export const fieldKind = z.enum(FIELD_KINDS);

export const text: z.ZodType<Text> = z.lazy(() =>
  z.object({
    key: z.string(),
    params: z.record(z.string(), z.union([z.string(), z.number(), text, z.array(text)])).optional(),
  }),
);

/** A map from ids, of at most `max` entries. */
export const byId = <Value extends z.ZodType>(value: Value, max: number): z.ZodRecord<typeof id, Value> =>
  z.record(id, value).refine((record) => Object.keys(record).length <= max, `At most ${max} entries`);
