// A medic or turret beside the board, as it waits for the battle.
import { sameTile } from '#sim/grid.ts';
import type { Frame, Standing } from '../frame.ts';
import type { BoardProjection } from '../projection.ts';
import { drawFigure } from '../figure-sprite.ts';
import type { Point, Post } from '../types.ts';
import { turretAt } from '../world/fixtures.ts';

export function postBody(frame: Frame, post: Post): Standing {
  const { paint, pictures, figures, projection } = frame;
  const place = projection.standOn(projection.toField(post));
  const facing = projection.twinned && projection.side === 'R' ? -1 : 1;
  paint.at(pictures.post, place);
  if (post.defId === 'turret') return turretAt(place, facing);
  const figure = figures.get(post.defId, false);
  return { depth: place.y, draw: () => drawFigure(frame, figure, place, { facing, seed: 0 }) };
}

export function postAt(projection: BoardProjection, posts: readonly Post[], world: Point): Post | undefined {
  const tile = projection.tileAt(world);
  return posts.find((post) => tile && sameTile(projection.toField(post), tile));
}
