// Pinch and pan: a magnifying glass over whatever the camera shows.
import type { Point, Zoom } from '#web/board/types.ts';
import type { Controls } from './controls.ts';

const MOST_SCALE = 3;
export const NO_ZOOM: Zoom = { scale: 1, x: 0, y: 0 };

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The middle of the first two fingers, and the distance between them. */
function gripOf(fingers: ReadonlyMap<number, Point>): Point & { span: number } {
  const [a = NO_ZOOM, b = a] = fingers.values();
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
}

/** A press that has gone far without lifting a piece moves a magnified picture, and is no tap. */
export function startsPan({ gesture }: Controls, { scale }: Zoom, { x, y }: Point): boolean {
  return (
    scale > 1 &&
    gesture?.kind === 'press' &&
    Math.hypot(x - gesture.from.x, y - gesture.from.y) >= gesture.slop
  );
}

/** Moves the picture, as far as it still covers the screen. */
export function panned({ scale, x, y }: Zoom, by: Point, screen: { width: number; height: number }): Zoom {
  return {
    scale,
    x: clamp(x + by.x, screen.width * (1 - scale), 0),
    y: clamp(y + by.y, screen.height * (1 - scale), 0),
  };
}

export class Fingers {
  readonly #down = new Map<number, Point>();

  get count(): number {
    return this.#down.size;
  }

  land(id: number, { x, y }: Point): void {
    this.#down.set(id, { x, y });
  }

  lift(id: number): void {
    this.#down.delete(id);
  }

  /** The zoom that keeps the picture under the fingers, as far as it still covers the screen. */
  slide(id: number, to: Point, zoom: Zoom, screen: { width: number; height: number }): Zoom {
    if (!this.#down.has(id)) return zoom;
    const before = gripOf(this.#down);
    this.land(id, to);
    const after = gripOf(this.#down);
    const scale =
      before.span > 0 ? clamp((zoom.scale * after.span) / before.span, 1, MOST_SCALE) : zoom.scale;
    const growth = scale / zoom.scale;
    return panned({ scale, x: (zoom.x - before.x) * growth, y: (zoom.y - before.y) * growth }, after, screen);
  }
}
