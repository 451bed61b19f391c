// Limits for what strangers write: replays, scenarios and stages. They leave room above any real match.
import * as z from 'zod';
import { RESULT_LIMITS } from '#sim/battle/result-types.ts';
import { fieldsOf, MAX_LAYERS, SAFETY_STOP_SECONDS, type BattleSpec } from '#sim/battle/spec.ts';
import { COLS, FIELD_RECTS, ROWS } from '#sim/grid.ts';
import { battleSpec } from './battle.ts';
import { LIMITS } from './constants.ts';

type Path = (string | number)[];

export const FILE_LIMITS = {
  depth: 16,
  values: 400_000,
  textLength: 200,
  /** On one field, with every copy counted. */
  enemies: 1_000,
  multiplier: 1_000,
} as const;

/** The most entries of a list or map, by the name of its field. */
const LONGEST: Record<string, number> = {
  rounds: 20,
  log: 20_000,
  battles: 8,
  players: LIMITS.seats,
  seats: LIMITS.seats,
  units: 32,
  items: 4,
  spawns: 500,
  routes: 500,
  playerEffects: 200,
  leaked: RESULT_LIMITS.leaks,
  unspawned: RESULT_LIMITS.unspawned,
  unitStats: RESULT_LIMITS.unitStats,
  ...{ loadout: 256, entries: 256, ops: 256, standIns: 256 },
};
const LONGEST_OTHER = 64;

function firstExcess(root: unknown): Path | null {
  const path: Path = [];
  let values = 0;
  function exceeds(value: unknown): boolean {
    if (++values > FILE_LIMITS.values || path.length > FILE_LIMITS.depth) return true;
    if (typeof value === 'string') return value.length > FILE_LIMITS.textLength;
    if (typeof value !== 'object' || value === null) return false;
    const name = String(path.at(-1));
    const { length } = Array.isArray(value) ? value : Object.keys(value);
    if (length > ((Object.hasOwn(LONGEST, name) && LONGEST[name]) || LONGEST_OTHER)) return true;
    for (const [key, inner] of Object.entries(value)) {
      path.push(key);
      if (exceeds(inner)) return true;
      path.pop();
    }
    return false;
  }
  return exceeds(root) ? path : null;
}

/** Checks sizes first, since a schema reads a list to its end even when it is too long. */
export const bounded = <Value>(schema: z.ZodType<Value>): z.ZodType<Value> =>
  z
    .unknown()
    .superRefine((value, context) => {
      const path = firstExcess(value);
      if (path) context.addIssue({ code: 'custom', message: 'Too large', path });
    })
    .pipe(schema);

const offStage = ({ row, col }: { row: number; col: number }): boolean =>
  row < 0 || row > ROWS - 1 || col < 0 || col > COLS - 1;

function* unplayableParts(spec: BattleSpec): Generator<Path> {
  if ((spec.timeLimit ?? 0) > SAFETY_STOP_SECONDS) yield ['timeLimit'];
  const { r0, c0, r1, c1 } = FIELD_RECTS[spec.kind];
  if ([r0, c0, r1, c1].join() !== [spec.rect.r0, spec.rect.c0, spec.rect.r1, spec.rect.c1].join())
    yield ['rect'];
  for (const field of fieldsOf(spec)) {
    const at = (...path: Path): Path => (field === spec ? path : ['linked', ...path]);
    if (field.players.length < 1 || field.players.length > 2) yield at('players');
    for (const [index, { bonds }] of field.players.entries()) {
      const swollen = bonds.findIndex(({ layers }) => layers > MAX_LAYERS);
      if (swollen >= 0) yield at('players', index, 'bonds', swollen, 'layers');
    }
    let enemies = 0;
    for (const [index, { count, routeIndex, mods }] of field.spawns.entries()) {
      if ((enemies += count) > FILE_LIMITS.enemies) yield at('spawns', index, 'count');
      if (routeIndex >= field.routes.length) yield at('spawns', index, 'routeIndex');
      if (Math.max(...Object.values(mods)) > FILE_LIMITS.multiplier) yield at('spawns', index, 'mods');
    }
    for (const [index, { start, steps, end }] of field.routes.entries()) {
      const points = [start, ...steps.filter((step) => 'row' in step), end ?? start];
      if (points.some(offStage)) yield at('routes', index);
    }
  }
}

/** A spec that takes bounded time and memory to run. Its ids may still be unknown to the content. */
export const boundedSpec = battleSpec.superRefine((spec, context) => {
  const [path] = unplayableParts(spec);
  if (path) context.addIssue({ code: 'custom', message: 'Past what a match can reach', path });
});
