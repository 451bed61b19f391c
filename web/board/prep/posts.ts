// A medic or turret beside the board, as it waits for the battle.
import { sameTile } from '#sim/grid.ts';
import type { Frame, Standing } from '../frame.ts';
import type { BoardProjection } from '../projection.ts';
import { drawFigure } from '../figure-sprite.ts';
import type { Point, Post } from '../types.ts';
import { turretAt } from '../world/fixtures.ts';

export function postBody(frame: Frame, post: Post): Standing {
  const { paint, pictures, figures, plot } = frame;
  const place = plot.standOn(plot.toField(post));
  const facing = plot.twinned && plot.side === 'R' ? -1 : 1;
  paint.at(pictures.post, place);
  if (post.defId === 'turret') return turretAt(place, facing);
  const figure = figures.get(post.defId, false);
  return { depth: place.y, draw: () => drawFigure(frame, figure, place, { facing, seed: 0 }) };
}

export function postAt(plot: BoardProjection, posts: readonly Post[], world: Point): Post | undefined {
  const tile = plot.tileAt(world);
  return posts.find((post) => tile && sameTile(plot.toField(post), tile));
}
