// Everything that never moves, with its light, as one opaque picture.
import { backdropDefs, backdropMarkup, blend } from '#web/lib/art/backdrop.ts';
import { climateOf, type Climate } from '#web/lib/art/climates.ts';
import { BACKDROP_BOX, TERRAIN_DEFS } from '#web/lib/art/coast.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { place, repeat } from '#web/lib/art/svg.ts';
import { rasterise, releasePen, type Pen } from '../bake/raster.ts';
import { BOARD_COLS, type Place, type BoardProjection } from '../projection.ts';
import { isGate } from './fixtures.ts';
import { HORIZON_Y, keeps, LAMP_POSTS, landMarkup, lightsMarkup } from './shore.ts';

/** Multiplied over the land: warm at the lighthouse, cold at the gates. */
const DUSK = { x: 520, y: 380, radius: 1150 };
const DUSK_STOPS = [
  [0.1, 0],
  [0.42, 0.25],
  [0.72, 0.85],
  [1, 1],
] as const;
const GLOWS = { lamp: '255 196 90', goal: '95 208 255', gate: '255 53 96', ore: '255 130 40' };
const POOL_FLATNESS = 0.62;
/** Mirrored copies overlap by this much, so that no seam shows. */
const SEAM = 4;
/** The top of the sky, which is plain enough to stretch. */
const ZENITH = 40;

/** The backdrop, mirrored sideways and stretched up and down as far as `region` needs. */
function backdropOver(region: Box, climate: Climate): string {
  const { y: top, height } = BACKDROP_BOX;
  const left = BACKDROP_BOX.x + SEAM;
  const width = BACKDROP_BOX.width - 2 * SEAM;
  const skyStretch = 1 + Math.max(0, HORIZON_Y + top - region.y + SEAM) / ZENITH;
  const seaStretch = Math.max(1, (region.y + region.height - HORIZON_Y) / (top + height));
  // The opacity flattens the layers before they are cut, or the lower ones would bleed along the cut.
  const band = (y: number, height: number, stretch: number, about = 0): string =>
    `<g transform="matrix(1 0 0 ${stretch} 0 ${about * (1 - stretch)})"><svg x="${left}" y="${y}" width="${width}" height="${height}" viewBox="${left} ${y} ${width} ${height}"><use href="#backdrop" opacity=".999"/></svg></g>`;
  const whole =
    band(top + SEAM, ZENITH, skyStretch, top + SEAM + ZENITH) +
    band(top + SEAM, -top, 1) +
    band(0, top + height, seaStretch);
  const pitch = width - 2 * SEAM;
  const copyAt = (x: number): number => Math.floor((x - left - SEAM) / pitch);
  const first = copyAt(region.x);
  const copies = repeat(copyAt(region.x + region.width) - first + 1, (index) => {
    const copy = first + index;
    return copy % 2 === 0
      ? place(copy * pitch, 0, whole)
      : place(2 * (left + SEAM) + (copy + 1) * pitch, 0, whole, 'scale(-1 1)');
  });
  return `${backdropDefs(climate)}<defs><g id="backdrop">${backdropMarkup(climate)}</g></defs>${place(0, HORIZON_Y, copies)}`;
}

function pool(pen: Pen, { x, y }: Place, radius: number, glow: keyof typeof GLOWS, strength: number): void {
  pen.save();
  pen.transform(radius, 0, 0, radius * POOL_FLATNESS, x, y);
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  gradient.addColorStop(0, `rgb(${GLOWS[glow]} / ${strength})`);
  gradient.addColorStop(0.4, `rgb(${GLOWS[glow]} / ${strength * 0.38})`);
  gradient.addColorStop(1, `rgb(${GLOWS[glow]} / 0)`);
  pen.fillStyle = gradient;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}

function drawPools(pen: Pen, projection: BoardProjection): void {
  for (const { across } of keeps(projection)) {
    pool(pen, projection.project(across(2.9), 2.4), 560, 'lamp', 0.5);
    for (const [x, y] of LAMP_POSTS) pool(pen, projection.project(across(x), y + 0.3), 200, 'lamp', 0.6);
  }
  if (projection.wide && !projection.twinned)
    pool(pen, projection.project(BOARD_COLS + 2, 2.4), 560, 'lamp', 0.3);
  for (const tile of projection.tiles()) {
    const kind = projection.kindAt(tile);
    if (kind === 'goal') pool(pen, projection.foot(tile.row, tile.col), 170, 'goal', 0.55);
    if (kind === 'ore') pool(pen, projection.foot(tile.row, tile.col), 170, 'ore', 0.75);
    if (isGate(kind))
      pool(pen, projection.foot(tile.row, tile.col - (projection.twinned ? 0 : 0.2)), 250, 'gate', 0.8);
  }
}

/** Turns the land's own shape into the wash, so that sea and sky keep their colours. */
function washOver(land: Pen, projection: BoardProjection, { x, y, width, height }: Box): void {
  const radius = DUSK.radius * (projection.twinned ? 1 : projection.cols / BOARD_COLS);
  land.globalCompositeOperation = 'source-atop';
  for (const { mirror } of keeps(projection)) {
    const centre = projection.centreX + (DUSK.x - projection.centreX) * mirror;
    const dusk = land.createRadialGradient(centre, DUSK.y, 0, centre, DUSK.y, radius);
    for (const [offset, cold] of DUSK_STOPS)
      dusk.addColorStop(offset, blend(...climateOf(projection.stage.id).light, cold));
    land.fillStyle = dusk;
    land.fillRect(mirror === 1 ? x : projection.centreX, y, width, height);
  }
}

export async function bakeWorld(projection: BoardProjection, region: Box, density: number): Promise<Pen> {
  const world = await rasterise(region, backdropOver(region, climateOf(projection.stage.id)), density);
  const land = await rasterise(region, TERRAIN_DEFS + landMarkup(projection), density);
  const inWorld = [density, 0, 0, density, -region.x * density, -region.y * density] as const;
  world.drawImage(land.canvas, 0, 0);

  land.setTransform(...inWorld);
  washOver(land, projection, region);
  world.save();
  world.globalCompositeOperation = 'multiply';
  world.drawImage(land.canvas, 0, 0);
  world.globalCompositeOperation = 'overlay';
  world.setTransform(...inWorld);
  drawPools(world, projection);
  world.restore();
  releasePen(land);

  const lights = await rasterise(region, TERRAIN_DEFS + lightsMarkup(projection), density);
  world.drawImage(lights.canvas, 0, 0);
  releasePen(lights);
  return world;
}
