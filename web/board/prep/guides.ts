// Hints that lie on the ground.
import { BOARD, inRect, type Tile } from '#sim/grid.ts';
import type { PictureName } from '../bake/pictures.ts';
import { mix, wave } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { TEMP_PADS } from '../plot.ts';
import type { Guides, Spot } from '../types.ts';

const PULSE_MS = 1200;
const STEPS = { perTile: 6, msEach: 520, alpha: 0.85 };

function mark({ paint, pictures, plot }: Frame, name: PictureName, spot: Spot, alpha = 1): void {
  paint.flat(pictures[name], plot, plot.patchOf(spot), alpha);
}

const pulse = ({ ambient }: Frame): number => 0.8 + 0.2 * wave(ambient, PULSE_MS);

export function drawGuides(frame: Frame, { legal = [], range = [], hover, mergeTile }: Guides): void {
  for (const spot of legal) mark(frame, 'tile-legal', spot);
  for (const { row, col } of range) {
    if (inRect(BOARD, row, col)) mark(frame, 'tile-range', { area: 'board', row, col });
  }
  if (mergeTile) mark(frame, 'tile-merge', { ...mergeTile, area: 'board' }, pulse(frame));
  if (hover) mark(frame, 'tile-hover', hover);
}

export function drawTempWarning(frame: Frame): void {
  for (let idx = 0; idx < TEMP_PADS; idx++) mark(frame, 'tile-warn', { area: 'temp', idx }, pulse(frame));
}

/** Dots that march from gate to goal. */
export function drawRoutes(
  { paint, pictures, plot, ambient }: Frame,
  routes: readonly (readonly Tile[])[],
): void {
  const marched = (ambient / STEPS.msEach) % 1;
  const drawn = new Set<string>();
  for (const route of routes) {
    route.forEach((to, index) => {
      const from = route[index - 1];
      const leg = `${from?.row} ${from?.col} ${to.row} ${to.col}`;
      if (!from || drawn.has(leg)) return;
      drawn.add(leg);
      const steps = Math.round(Math.hypot(to.row - from.row, to.col - from.col) * STEPS.perTile);
      for (let step = 0; step < steps; step++) {
        const share = (step + marched) / steps;
        const { x, y } = plot.patchOf({
          area: 'board',
          row: mix(from.row, to.row, share),
          col: mix(from.col, to.col, share),
        });
        paint.at(pictures.step, plot.project(x + 0.5, y + 0.5), 0, 0, 0.85, STEPS.alpha);
      }
    });
  }
}
