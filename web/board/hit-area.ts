import { content } from '#data/index.ts';
import { isUnderBox } from '#sim/battle/index.ts';
import type { Tile } from '#sim/grid.ts';
import type { Frame } from './frame.ts';
import type { BoardProjection } from './projection.ts';
import type { Point } from './types.ts';

/** The tiles on which a huge enemy can be hit. Any other enemy has none. */
export function hitAreaOf(projection: BoardProjection, enemyId: string, at: Point): Tile[] {
  return content.enemies.get(enemyId)?.huge ? projection.tiles().filter((tile) => isUnderBox(at, tile)) : [];
}

export function drawHitArea({ paint, pictures, projection }: Frame, enemyId: string, at: Point): void {
  for (const tile of hitAreaOf(projection, enemyId, at))
    paint.flat(pictures['tile-lair'], projection, projection.tilePatch(tile));
}
