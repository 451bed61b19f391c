import { distanceSquared, type Point } from '../../movement/cells.ts';

/** Tiles. */
const STEP = 0.25;
const JUMP = 1.5;
/** Some enemies walk in circles for as long as the battle lasts. */
const MOST_POINTS = 400;

const isPast = (a: Point, b: Point, tiles: number): boolean => distanceSquared(a, b) >= tiles * tiles;

/** Where an enemy has been. */
export class Trail {
  readonly #points: Point[] = [];

  pass({ x, y }: Point): void {
    const last = this.#points.at(-1);
    if (last && !isPast(last, { x, y }, STEP)) return;
    if (this.#points.push({ x, y }) > MOST_POINTS) this.#points.shift();
  }

  /** A line for each stretch between jumps. */
  endingAt({ x, y }: Point): Point[][] {
    const lines: Point[][] = [];
    for (const point of [...this.#points, { x, y }]) {
      const line = lines.at(-1) ?? [];
      const last = line.at(-1);
      if (last && !isPast(last, point, JUMP)) line.push(point);
      else lines.push([point]);
    }
    return lines;
  }
}
