import type { Content } from '#sim/content.ts';
import type { Tile } from '#sim/grid.ts';
import { blockedLegs } from '#sim/stage-routes.ts';
import { fault } from './records.ts';

const at = ({ row, col }: Tile): string => `(${row},${col})`;

export function routeFaults(content: Content): string[] {
  return [...content.stages.values()].flatMap((stage) =>
    blockedLegs(content, stage).map(({ from, to, wave }) =>
      fault('stage', stage.id, `the walkers of "${wave}" have no way from ${at(from)} to ${at(to)}`),
    ),
  );
}
