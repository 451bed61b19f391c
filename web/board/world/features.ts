// What moves on special tiles: wind, smoke, embers, bubbles and ripples.
import { inRect, type Tile } from '#sim/grid.ts';
import { layoutOf, type TileKind } from '#sim/stage.ts';
import { scatter } from '#web/lib/art/svg.ts';
import type { PictureName } from '../bake/pictures.ts';
import { arch, mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import type { Place, BoardProjection } from '../projection.ts';

/** Wisps rise and spread in art units, and grow from one size to another. */
interface Wisp {
  picture: PictureName;
  ms: number;
  rise: number;
  spread: number;
  from: number;
  to: number;
  alpha: number;
}

const WISPS: Partial<Record<TileKind, Wisp>> = {
  vent: { picture: 'smoke', ms: 2600, rise: 70, spread: 24, from: 0.35, to: 0.95, alpha: 0.55 },
  ore: { picture: 'ember', ms: 1700, rise: 44, spread: 76, from: 1, to: 0.5, alpha: 1 },
  mire: { picture: 'bubble', ms: 2200, rise: 4, spread: 64, from: 0.3, to: 1, alpha: 1 },
};
const WISPS_PER_TILE = 3;
const DRIFT = { gust: { ms: 900, tiles: 0.6 }, ripple: { ms: 2400, tiles: 0.5 } };
/** Art units. */
export const BLOWER = { hub: 50, radius: 42, turnMs: 700 };

export const blowerPlace = (projection: BoardProjection, { col }: Tile): Place =>
  projection.project(col - projection.rect.c0 + 0.5, 0.04);

/** A picture that slides over a tile towards the viewer. */
function drift({ paint, pictures, projection, ambient }: Frame, name: keyof typeof DRIFT, tile: Tile): void {
  const { ms, tiles } = DRIFT[name];
  // Rows are out of step, so that some of it always shows.
  const share = (ambient / ms + 0.5 + (tile.row % 3) / 4) % 1;
  const patch = projection.tilePatch(tile);
  paint.flat(pictures[name], projection, { ...patch, y: patch.y + (share - 0.5) * tiles }, arch(share));
}

function drawWisps({ paint, pictures, projection, ambient }: Frame, wisp: Wisp, { row, col }: Tile): void {
  const place = projection.foot(row, col);
  for (let index = 0; index < WISPS_PER_TILE; index++) {
    const age = ambient / wisp.ms + index / WISPS_PER_TILE + scatter(row, col);
    const share = age % 1;
    const dx = (scatter(Math.floor(age) + row, index + col) - 0.5) * wisp.spread;
    const size = mix(wisp.from, wisp.to, share);
    paint.at(pictures[wisp.picture], place, dx, -8 - wisp.rise * share, size, wisp.alpha * arch(share));
  }
}

export function drawFeatures(frame: Frame): void {
  const { paint, pictures, projection, ambient } = frame;
  for (const tile of projection.tiles()) {
    const kind = projection.kindAt(tile);
    const wisp = WISPS[kind];
    if (wisp) drawWisps(frame, wisp, tile);
    if (kind === 'deep') drift(frame, 'ripple', tile);
  }
  for (const tile of layoutOf(projection.stage).windy) {
    if (inRect(projection.rect, tile.row, tile.col)) drift(frame, 'gust', tile);
  }
  for (const blower of projection.blowers()) {
    const place = blowerPlace(projection, blower);
    const { x, y, scale } = place;
    paint.at(pictures.blower, place);
    paint.put(pictures.fan, x, y - BLOWER.hub * scale, scale, scale, (ambient / BLOWER.turnMs) * 2 * Math.PI);
  }
}
