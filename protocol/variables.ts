import * as z from 'zod';
import { COMBAT_MODES } from '#sim/match/views/view-types.ts';
import { FREE_PLAN } from './budget.ts';

const POSITIVE = 'must be a number above 0';
const scale = z.coerce.number(POSITIVE).positive(POSITIVE).default(1);

const LEAST_BUDGET = 10_000;
const BUDGET = `must be off, or a whole number of at least ${LEAST_BUDGET}`;
const budget = z.union([z.literal('off'), z.coerce.number().int(BUDGET).min(LEAST_BUDGET, BUDGET)], BUDGET);

/** The Worker's variables. */
export const settingsSchema = z.object({
  VERIFY: z.enum(['all', 'sample', 'off'], 'must be all, sample or off').default('all'),
  COMBAT: z.enum(COMBAT_MODES, 'must be client or server').default('client'),
  ADDRESS_LIMIT: z.enum(['on', 'off'], 'must be on or off').default('on'),
  DAILY_BUDGET: budget.default(FREE_PLAN),
  CREATE_KEY: z.coerce.string().optional(),
  ADMIN_KEY: z.coerce.string().optional(),
  TIME_SCALE: scale,
  WAIT_SCALE: scale,
  MATCH_SEED: z.coerce.string().optional(),
});

export type Settings = z.infer<typeof settingsSchema>;

export class BadVariable extends Error {}

/** An empty variable counts as unset. Throws a `BadVariable` whose one line names the first bad one. */
export function readVariables<Schema extends z.ZodObject>(schema: Schema, env: object): z.infer<Schema> {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  throw new BadVariable(`${name} ${issue?.message}, not ${JSON.stringify(given[name])}.`);
}
