// Hints that lie on the ground.
import { inMask } from '#sim/battle/index.ts';
import { inRect, type Side, type Tile } from '#sim/grid.ts';
import type { PictureName } from '../bake/pictures.ts';
import { mix, wave } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { HAND_PADS, TEMP_PADS } from '../projection.ts';
import type { Guides, Spot } from '../types.ts';

const PULSE_MS = 1200;
const LOCKED_ALPHA = 0.6;
/** At full strength, the hints on a dark tile would make it look lit. */
const DARK_ALPHA = 0.38;
const STEPS = { perTile: 6, msEach: 520, alpha: 0.85 };

function mark({ paint, pictures, projection }: Frame, name: PictureName, spot: Spot, alpha = 1): void {
  paint.flat(pictures[name], projection, projection.patchOf(spot), alpha);
}

const dimming = ({ lit }: Frame, tile: Tile): number => (lit && !inMask(lit, tile) ? DARK_ALPHA : 1);

const pulse = ({ ambient }: Frame): number => 0.8 + 0.2 * wave(ambient, PULSE_MS);

/** Board tiles of one half, as far as the field is drawn. */
function markTiles(frame: Frame, name: PictureName, tiles: readonly Tile[], side: Side, alpha = 1): void {
  const { paint, pictures, projection } = frame;
  for (const tile of tiles.map((each) => projection.toField(each, side))) {
    if (inRect(projection.rect, tile.row, tile.col))
      paint.flat(pictures[name], projection, projection.tilePatch(tile), alpha * dimming(frame, tile));
  }
}

export function drawGuides(frame: Frame, guides: Guides): void {
  const { paint, pictures, projection } = frame;
  const { side } = projection;
  const { legal = [], range = [], rangeSide = side, artTiles = [], hover, mergeTile, selectedTile } = guides;
  for (const spot of legal)
    mark(frame, 'tile-legal', spot, spot.area === 'board' ? dimming(frame, projection.toField(spot)) : 1);
  markTiles(frame, 'tile-range', range, rangeSide);
  markTiles(frame, 'tile-art', artTiles, side, pulse(frame));
  if (mergeTile) mark(frame, 'tile-merge', { ...mergeTile, area: 'board' }, pulse(frame));
  if (hover) mark(frame, 'tile-hover', hover);
  if (selectedTile && inRect(projection.rect, selectedTile.row, selectedTile.col))
    paint.flat(pictures['tile-hover'], projection, projection.tilePatch(selectedTile));
}

export function drawTempWarning(frame: Frame): void {
  for (let idx = 0; idx < TEMP_PADS; idx++) mark(frame, 'tile-warn', { area: 'temp', idx }, pulse(frame));
}

export function drawLockedHand(frame: Frame): void {
  for (let idx = 0; idx < HAND_PADS; idx++) mark(frame, 'tile-locked', { area: 'hand', idx }, LOCKED_ALPHA);
}

/** Dots that march from gate to goal. */
export function drawRoutes(
  { paint, pictures, projection, ambient }: Frame,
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
        const { x, y } = projection.patchOf({
          area: 'board',
          row: mix(from.row, to.row, share),
          col: mix(from.col, to.col, share),
        });
        paint.at(pictures.step, projection.project(x + 0.5, y + 0.5), 0, 0, 0.85, STEPS.alpha);
      }
    });
  }
}
