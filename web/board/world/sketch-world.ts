// Plain tiles and pads, which need no SVG, to play on while the world's picture is late.
import { INK } from '#web/lib/art/paint.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { createPen, type Pen } from '../bake/raster.ts';
import { COLOURS } from '../colours.ts';
import { HAND_PADS, TEMP_PADS, type Patch, type BoardProjection } from '../projection.ts';
import { isGate } from './fixtures.ts';

const SKETCH_DENSITY = 0.5;
const FILLS = { low: '#8c8698', high: '#d8c8a8', pad: '#4a3238' };

export function sketchWorld(projection: BoardProjection, region: Box): Pen {
  const pen = createPen(Math.ceil(region.width * SKETCH_DENSITY), Math.ceil(region.height * SKETCH_DENSITY));
  pen.fillStyle = COLOURS.sea;
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.scale(SKETCH_DENSITY, SKETCH_DENSITY);
  pen.translate(-region.x, -region.y);
  pen.strokeStyle = INK;
  pen.lineWidth = 3;

  function slab({ x, y, z, width, depth }: Patch, fill: string): void {
    pen.beginPath();
    for (const corner of [
      projection.project(x, y, z),
      projection.project(x + width, y, z),
      projection.project(x + width, y + depth, z),
      projection.project(x, y + depth, z),
    ])
      pen.lineTo(corner.x, corner.y);
    pen.closePath();
    pen.fillStyle = fill;
    pen.fill();
    pen.stroke();
  }

  for (const tile of projection.tiles().sort((a, b) => b.row - a.row)) {
    const kind = projection.kindAt(tile);
    const ground = projection.heightAt(tile) > 0 ? FILLS.high : FILLS.low;
    slab(projection.tilePatch(tile), kind === 'goal' ? COLOURS.sp : isGate(kind) ? COLOURS.enemyHp : ground);
  }
  for (let idx = 0; idx < TEMP_PADS; idx++) slab(projection.patchOf({ area: 'temp', idx }), FILLS.pad);
  for (let idx = 0; idx < HAND_PADS; idx++) slab(projection.patchOf({ area: 'hand', idx }), FILLS.pad);
  return pen;
}
