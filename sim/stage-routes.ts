// A walker with no way to its goal would cross the walls in a straight line.
import { Cells } from './battle/movement/cells.ts';
import { buildFlow } from './battle/movement/pathing.ts';
import type { RouteSpec } from './battle/spec.ts';
import type { Content } from './content.ts';
import {
  FIELD_RECTS,
  GOAL,
  LOWER_GATE,
  UNITE_COL_SHIFT,
  UPPER_GATE,
  type FieldKind,
  type Tile,
} from './grid.ts';
import { groupBy } from './group-by.ts';
import type { WaveAction, WaveTemplate } from './match/rounds/wave-defs.ts';
import type { StageDef } from './stage.ts';
import { alteredStage, type TerrainChange } from './terrain.ts';

export interface Leg {
  field: FieldKind;
  from: Tile;
  to: Tile;
  /** Who walks it. */
  wave: string;
}

const ACROSS_UNITE: Leg = {
  field: 'unite',
  from: { ...LOWER_GATE, col: LOWER_GATE.col + UNITE_COL_SHIFT },
  to: LOWER_GATE,
  wave: 'unite',
};

function stretchesOf({ start, steps, end }: RouteSpec): { from: Tile; to: Tile }[] {
  const stretches: { from: Tile; to: Tile }[] = [];
  let from = start;
  for (const step of steps) {
    if (!('row' in step)) continue;
    if (step.do === 'move') stretches.push({ from, to: step });
    from = step;
  }
  return end ? [...stretches, { from, to: end }] : stretches;
}

/** Each leg once, under the first wave that has it. */
function legsOf({ enemies, waveTemplates, leaders }: Content): Leg[] {
  const flies = (action: WaveAction): boolean =>
    'slot' in action ? action.slot.endsWith('F') : enemies.get(action.enemy)?.motion === 'fly';
  const walked = (field: FieldKind, { id, actions }: WaveTemplate): Leg[] =>
    actions
      .filter((action) => !flies(action))
      .flatMap(({ route }) => stretchesOf(route).map((stretch) => ({ ...stretch, field, wave: id })));
  const legs = [
    ...waveTemplates.flatMap((template) => walked('normal', template)),
    ...[...leaders.values()].flatMap(({ solo, pair }) => [...walked('boss', solo), ...walked('boss', pair)]),
    ACROSS_UNITE,
  ];
  const groups = groupBy(legs, ({ field, from, to }) => [field, from.row, from.col, to.row, to.col].join());
  return [...groups.values()].flatMap((alike) => alike.slice(0, 1));
}

/** Crates are no obstacle: a walker breaks them. */
export function isWalkable(stage: StageDef, { field, from, to }: Omit<Leg, 'wave'>): boolean {
  const cells = new Cells(stage, FIELD_RECTS[field]);
  const [start, destination] = [cells.find(from.row, from.col), cells.find(to.row, to.col)];
  return !!start && !!destination?.walkable && buildFlow(cells, destination).has(start);
}

export const blockedLegs = (content: Content, stage: StageDef): Leg[] =>
  legsOf(content).filter((leg) => !isWalkable(stage, leg));

/** Whether the change would do something, and still leave walkers a way from each gate. */
export function fitsStage(
  original: StageDef,
  made: readonly TerrainChange[],
  change: TerrainChange,
): boolean {
  const stage = alteredStage(original, made);
  const changed = alteredStage(original, [...made, change]);
  const features = ({ board, crates, blowers = [] }: StageDef): string =>
    JSON.stringify([board, crates, blowers]);
  const reachesGoal = (from: Tile): boolean => isWalkable(changed, { field: 'normal', from, to: GOAL });
  return features(changed) !== features(stage) && [LOWER_GATE, UPPER_GATE].every(reachesGoal);
}
