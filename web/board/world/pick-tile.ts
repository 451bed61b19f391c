import { featuresAt } from '#sim/effects/index.ts';
import type { Tile } from '#sim/grid.ts';
import { TILE, type BoardProjection } from '../projection.ts';
import type { Pick, Point } from '../types.ts';
import { BLOWER, blowerPlace } from './features.ts';
import { portalPlace } from './fixtures.ts';

/** The blowers and portals, which are drawn outside the tiles. */
function fixtureAt(projection: BoardProjection, world: Point): Tile | undefined {
  const within = ({ x, y }: Point, radius: number): boolean => Math.hypot(world.x - x, world.y - y) <= radius;
  const blower = projection.blowers().find((tile) => {
    const { x, y, scale } = blowerPlace(projection, tile);
    return within({ x, y: y - BLOWER.hub * scale }, BLOWER.radius * scale);
  });
  return blower ?? projection.portals().find((tile) => within(portalPlace(projection, tile), TILE / 2));
}

/** The special tile under a point. In a battle a crate is a unit, and may be gone. */
export function pickTile(projection: BoardProjection, world: Point, inBattle: boolean): Pick | null {
  const tile = projection.tileAt(world) ?? fixtureAt(projection, world);
  if (!tile) return null;
  const features = featuresAt(projection.stage, tile).filter((feature) =>
    feature === 'crate' ? !inBattle : feature !== 'gate' || projection.kindAt(tile) === 'gate',
  );
  return features.length > 0 ? { what: 'tile', row: tile.row, col: tile.col, features } : null;
}
