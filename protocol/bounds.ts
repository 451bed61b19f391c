// Limits for what holds battles: replays and scenarios. They leave room above any real match.
import { RESULT_LIMITS } from '#sim/battle/output/result-types.ts';
import { fieldsOf, MAX_LAYERS, SAFETY_STOP_SECONDS, type BattleSpec } from '#sim/battle/spec.ts';
import { COLS, FIELD_RECTS, ROWS } from '#sim/grid.ts';
import { battleSpec } from './battle.ts';
import { LIMITS } from './constants.ts';
import { DEFAULT_LIMITS, type Limits, type Path } from './format.ts';

const FIELD_LIMITS = {
  /** With every copy counted. */
  enemies: 1_000,
  multiplier: 1_000,
} as const;

export const BATTLE_LIMITS: Limits = {
  ...DEFAULT_LIMITS,
  entriesOf: {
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
  },
};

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
      if ((enemies += count) > FIELD_LIMITS.enemies) yield at('spawns', index, 'count');
      if (routeIndex >= field.routes.length) yield at('spawns', index, 'routeIndex');
      if (Math.max(...Object.values(mods)) > FIELD_LIMITS.multiplier) yield at('spawns', index, 'mods');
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
