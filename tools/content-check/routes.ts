// A walker with no way to its goal would cross the walls in a straight line.
import { Cells } from '#sim/battle/cells.ts';
import { buildFlow } from '#sim/battle/pathing.ts';
import type { RouteSpec } from '#sim/battle/spec.ts';
import type { Content } from '#sim/content.ts';
import { FIELD_RECTS, LOWER_GATE, UNITE_COL_SHIFT, type FieldKind, type Tile } from '#sim/grid.ts';
import type { WaveAction, WaveTemplate } from '#sim/match/wave-defs.ts';
import type { StageDef } from '#sim/stage.ts';
import { fault } from './records.ts';

interface Leg {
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

const at = ({ row, col }: Tile): string => `(${row},${col})`;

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
  const groups = Map.groupBy(legs, ({ field, from, to }) => field + at(from) + at(to));
  return [...groups.values()].flatMap((alike) => alike.slice(0, 1));
}

/** Crates are no obstacle: a walker breaks them. */
function isWalkable(stage: StageDef, { field, from, to }: Leg): boolean {
  const cells = new Cells(stage, FIELD_RECTS[field]);
  const [start, destination] = [cells.find(from.row, from.col), cells.find(to.row, to.col)];
  return !!start && !!destination?.walkable && buildFlow(cells, destination).has(start);
}

export function routeFaults(content: Content): string[] {
  const legs = legsOf(content);
  return [...content.stages.values()].flatMap((stage) =>
    legs
      .filter((leg) => !isWalkable(stage, leg))
      .map(({ from, to, wave }) =>
        fault('stage', stage.id, `the walkers of "${wave}" have no way from ${at(from)} to ${at(to)}`),
      ),
  );
}
