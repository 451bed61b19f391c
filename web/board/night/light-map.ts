// The colours by which night multiplies the picture of the world.
import { inMask, type TileMask } from '#sim/battle/index.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { createPen, type Pen } from '../bake/raster.ts';
import { clamp01, mix } from '../easing.ts';
import { QUAY_Z, type BoardProjection } from '../projection.ts';
import type { Point } from '../types.ts';
import { keeps, LAMP_POSTS, lampOf } from '../world/shore.ts';

/** With no `explored`, all the ground is, so that a board can be arranged. */
export interface Lighting {
  lit: TileMask;
  explored?: TileMask | undefined;
}

/** World pixels to one of the map. It is stretched smoothly, which softens every edge. */
const GRAIN = 7;
const SHADES = { unexplored: [44, 48, 96], moonlit: [88, 100, 164], lit: [255, 238, 204] } as const;
/** Tiles past the field's edge over which its light and its darkness fade. */
const SPILL = 0.7;
/** The share of the way between two tiles' centres over which one's light gives way to the other's. */
const SOFTNESS = 0.72;
const QUAY = { y: 4.9, strength: 0.62, height: 130 };

const smooth = (share: number): number => share * share * (3 - 2 * share);

/** From 0 to 1: how far a board point is among the tiles of a mask. */
function shareIn(mask: TileMask, { rect, cols, rows }: BoardProjection, point: Point): number {
  const x = Math.max(0, Math.min(cols - 1, point.x - 0.5));
  const y = Math.max(0, Math.min(rows - 1, point.y - 0.5));
  const [left, back] = [Math.floor(x), Math.floor(y)];
  const at = (dx: number, dy: number): number =>
    Number(inMask(mask, { row: rect.r1 - back - dy, col: rect.c0 + left + dx }));
  const share = mix(mix(at(0, 0), at(1, 0), x - left), mix(at(0, 1), at(1, 1), x - left), y - back);
  return smooth(clamp01(0.5 + (share - 0.5) / SOFTNESS));
}

function paintField(pen: Pen, projection: BoardProjection, box: Box, { lit, explored }: Lighting): void {
  const { cols, rows } = projection;
  const { width, height } = pen.canvas;
  const image = pen.createImageData(width, height);
  for (let index = 0; index < width * height; index++) {
    const world = {
      x: box.x + (((index % width) + 0.5) * box.width) / width,
      y: box.y + ((Math.floor(index / width) + 0.5) * box.height) / height,
    };
    let point = projection.unproject(world);
    const outside = Math.hypot(Math.max(0, -point.x, point.x - cols), Math.max(0, -point.y, point.y - rows));
    let [light, unknown] = [0, 0];
    if (outside < SPILL) {
      const tile = projection.tileAt(world);
      if (tile) point = projection.unproject(world, projection.heightAt(tile));
      const strength = smooth(1 - outside / SPILL);
      light = strength * shareIn(lit, projection, point);
      unknown = explored ? strength * (1 - shareIn(explored, projection, point)) : 0;
    }
    for (const channel of [0, 1, 2] as const) {
      const dark = mix(SHADES.moonlit[channel], SHADES.unexplored[channel], unknown);
      image.data[4 * index + channel] = mix(dark, SHADES.lit[channel], light);
    }
    image.data[4 * index + 3] = 255;
  }
  pen.putImageData(image, 0, 0);
}

/** A soft oval of lamplight. */
export function glow(
  pen: Pen,
  { x, y }: Point,
  width: number,
  height: number,
  rgb: string,
  strength: number,
): void {
  pen.save();
  pen.transform(width, 0, 0, height, x, y);
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0, `rgb(${rgb} / ${strength})`);
  gradient.addColorStop(0.5, `rgb(${rgb} / ${strength * 0.6})`);
  gradient.addColorStop(1, `rgb(${rgb} / 0)`);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

/** A small picture that covers `box`. The lighthouse and the hand keep some light, which is no part of the rule. */
export function lightMap(projection: BoardProjection, box: Box, lighting: Lighting): Pen {
  const pen = createPen(Math.ceil(box.width / GRAIN), Math.ceil(box.height / GRAIN));
  paintField(pen, projection, box, lighting);
  pen.scale(pen.canvas.width / box.width, pen.canvas.height / box.height);
  pen.translate(-box.x, -box.y);
  const rgb = SHADES.lit.join(' ');
  for (const keep of keeps(projection)) {
    glow(pen, lampOf(projection, keep), 190, 190, rgb, 1);
    for (const [x, y] of LAMP_POSTS) glow(pen, projection.project(keep.across(x), y, 0.45), 70, 80, rgb, 0.9);
  }
  const hand = projection.project(projection.leftOf(projection.side) + 4.5, QUAY.y, QUAY_Z);
  glow(pen, hand, 560 * hand.scale, QUAY.height, rgb, QUAY.strength);
  return pen;
}
