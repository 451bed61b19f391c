// A stand-in for a picture of the world that is being baked: the old one, with its edges drawn out.
import type { Box } from '#web/lib/art/sheet.ts';
import { createPen, type Pen } from '../bake/raster.ts';
import type { Need } from './coverage.ts';

/** Pixels in from the edge, where an SVG's own rounding leaves none clear. */
const INSET = 2;

type Slice = [from: number, length: number, to: number, stretched: number];

/** Along one axis: the first line of pixels, all of them, and the last. */
const slices = (pixels: number, start: number, length: number, whole: number): Slice[] => [
  [INSET, 1, 0, Math.max(0, start + INSET)],
  [pixels - INSET - 1, 1, start + length - INSET, Math.max(0, whole - start - length + INSET)],
  [0, pixels, start, length],
];

export function stretchWorld({ canvas }: Pen, box: Box, { region, density }: Need): Pen {
  const pen = createPen(Math.ceil(region.width * density), Math.ceil(region.height * density));
  const { width, height } = pen.canvas;
  const columns = slices(canvas.width, (box.x - region.x) * density, box.width * density, width);
  const rows = slices(canvas.height, (box.y - region.y) * density, box.height * density, height);
  for (const [sx, sw, x, w] of columns) {
    for (const [sy, sh, y, h] of rows) pen.drawImage(canvas, sx, sy, sw, sh, x, y, w, h);
  }
  return pen;
}
