// A battle as the room streams it with `COMBAT=server`.
import * as z from 'zod';
import {
  DAMAGE_TYPES,
  DELIVERIES,
  ELEMENTS,
  EXIT_REASONS,
  FX_KINDS,
  MARK_LOOKS,
} from '#sim/battle/output/frames.ts';
import type { FieldMeta, Snapshot, UnitInfo, VisualEvent } from '#sim/battle/output/frames.ts';
import type { MeterRow } from '#sim/battle/output/meter.ts';
import type { BattleProgress } from '#sim/battle/output/result-types.ts';
import { STAGGER_PHASES } from '#sim/battle/units/stagger.ts';
import { goalStatus, terrain } from './battle.ts';
import { amount, counter, fieldId, fieldKind, id, rect, side, uid } from './scalars.ts';
import { prepUnit } from './units.ts';

const number = z.number();
const flag = z.literal([0, 1]);
const element = z.enum(ELEMENTS);
const damageType = z.enum(DAMAGE_TYPES);
const byPlayer = z.record(id, number);
const moments = z.array(z.tuple([counter, amount])).optional();
const supplies = z.array(z.tuple([counter, number, number])).optional();

export const battleUnit = prepUnit.omit({ moduleId: true }).extend({
  kind: z.enum(['chess', 'token', 'device', 'enemy']),
  ammoSkill: z.boolean().optional(),
  form: z.string().optional(),
  bounty: counter.optional(),
  statuses: z.array(z.string()).optional(),
}) satisfies z.ZodType<UnitInfo>;

export const fieldMeta = z.object({
  fieldId,
  kind: fieldKind,
  rect,
  stageId: id,
  night: z.literal(true).optional(),
  changes: z.array(z.object({ side, terrain: terrain.optional() })).optional(),
  units: z.array(battleUnit),
}) satisfies z.ZodType<FieldMeta>;

const mark = z.tuple([
  counter,
  z.enum(MARK_LOOKS),
  number,
  number,
  number,
  amount,
  amount,
  counter.nullable(),
  z.enum(['pulse', 'enter']),
  z.array(z.tuple([counter, counter])),
]);

export const snapshot = z.object({
  fieldId,
  gt: amount,
  units: z.array(z.tuple([counter, number, number, number, number, number, number, counter, counter])),
  dp: byPlayer,
  killed: counter,
  total: counter,
  resolved: counter,
  down: z.array(z.tuple([counter, amount, amount, counter, counter, counter])).optional(),
  elem: z.array(z.tuple([counter, element, amount, amount, amount])).optional(),
  ammo: supplies,
  coins: supplies,
  wolves: supplies,
  neg: moments,
  stand: moments,
  standCut: moments,
  stagger: z.array(z.tuple([counter, z.enum(STAGGER_PHASES), amount])).optional(),
  moves: z.array(z.tuple([id, amount])).optional(),
  marks: z.array(mark).optional(),
  links: z.array(z.tuple([counter, counter])).optional(),
  targets: z.array(counter).optional(),
  leaking: moments,
  lit: z.array(counter).optional(),
  explored: z.array(counter).optional(),
}) satisfies z.ZodType<Snapshot>;

const fxExtra = z
  .object({ id: counter, radius: number, type: damageType, element, form: z.string().nullable() })
  .partial();

export const visualEvent = z.union([
  z.tuple([z.literal('dmg'), counter, number, damageType]),
  z.tuple([z.literal('atk'), counter, counter, z.enum(DELIVERIES)]),
  z.tuple([z.literal('heal'), counter, number]),
  z.tuple([z.literal('spawn'), battleUnit]),
  z.tuple([z.literal('deploy'), counter]),
  z.tuple([z.literal('skill'), counter, flag]),
  z.tuple([z.literal('die'), counter, z.enum(EXIT_REASONS)]),
  z.tuple([z.literal('status'), counter, z.string(), flag]),
  z.tuple([z.literal('fx'), z.enum(FX_KINDS), number, number, fxExtra]),
  z.tuple([z.literal('layer'), id, id, number, counter.nullable()]),
  z.tuple([z.literal('bounty'), id, number, counter]),
]) satisfies z.ZodType<VisualEvent>;

export const battleProgress = z.object({
  gt: amount,
  killed: counter,
  total: counter,
  resolved: counter,
  leaks: amount,
  bossDmg: amount,
  by: byPlayer,
  leaksBy: byPlayer.optional(),
  left: byPlayer.optional(),
  goals: z.record(id, z.array(goalStatus)).optional(),
  done: z.boolean(),
}) satisfies z.ZodType<BattleProgress>;

export const meterRow = z.object({
  playerId: id,
  operator: z.object({ uid, id, golden: z.boolean() }).nullable(),
  totals: z.record(z.enum(['dealt', 'taken', 'blocked', 'shielded', 'healed', 'received', 'kills']), number),
  sources: z.record(z.enum(['attack', 'skill', 'overTime', 'summon', 'bondOrItem']), number),
}) satisfies z.ZodType<MeterRow>;
