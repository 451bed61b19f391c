// The upright things of a stage, which figures walk in front of and behind.
import type { Tile } from '#sim/grid.ts';
import type { TileKind } from '#sim/stage.ts';
import { wave } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import type { Place, Plot } from '../plot.ts';

/** World pixels by which a fixture yields to a figure on its own tile. */
const YIELD = 20;
const GATE_SHIFT = 0.12;
const CRATE_SHIFT = 0.24;
const PULSE = { depth: 0.015, gateMs: 2600, goalMs: 900 };

export const isGate = (kind: TileKind): boolean => kind === 'gate' || kind === 'portalOut';

export function goalsAndGates(plot: Plot): Standing[] {
  return plot.tiles().flatMap(({ row, col }): Standing[] => {
    const kind = plot.kindAt({ row, col });
    if (kind !== 'goal' && !isGate(kind)) return [];
    const name = kind === 'goal' ? 'goal' : 'gate';
    const { x, y, scale } = plot.foot(row, name === 'gate' ? col + GATE_SHIFT : col);
    const draw = ({ paint, pictures, ambient }: Frame): void =>
      paint.put(
        pictures[name],
        x,
        y,
        scale,
        scale * (1 + PULSE.depth * wave(ambient, PULSE[`${name}Ms`], row / 2)),
      );
    return [{ depth: y - YIELD, draw }];
  });
}

export function crateOn(plot: Plot, { row, col }: Tile): Standing {
  const place: Place = plot.foot(row - CRATE_SHIFT, col);
  return { depth: place.y - YIELD, draw: ({ paint, pictures }) => paint.at(pictures.crate, place) };
}
