import { stageLights } from '#sim/battle/index.ts';
import { inRect } from '#sim/grid.ts';
import type { Standing } from '../frame.ts';
import type { BoardProjection, Place } from '../projection.ts';

const LAMP_SIZE = 0.72;

/** The feet of the lamps on the drawn part of the field. */
export function lampFeet(projection: BoardProjection): Place[] {
  return stageLights(projection.stage, projection.kind).flatMap(({ kind, row, col }) => {
    if (kind !== 'lamp' || !inRect(projection.rect, row, col)) return [];
    return projection.project(col - projection.rect.c0 + 0.5, projection.rect.r1 - row + 0.5);
  });
}

export const lampPosts = (projection: BoardProjection): Standing[] =>
  lampFeet(projection).map((place) => ({
    depth: place.y,
    draw: ({ paint, pictures }) => paint.at(pictures.lamp, place, 0, 0, LAMP_SIZE),
  }));
