// What a growing layout lights at night, and which dark tiles its attackers would like lit.
import { inMask, litTiles, reaches } from '../battle/light.ts';
import { BOARD, tilesOf, type Tile } from '../grid.ts';
import type { StageDef } from '../stage.ts';

const BOARD_TILES = tilesOf(BOARD);

/** Its tiles are indices, by the caller's `indexOf`. */
export class Lighting {
  private readonly lit: Set<number>;
  /** The worth that attackers would gain if a dark tile were lit. */
  private readonly wanted = new Map<number, number>();
  /** From an operator's tile to each that it lights. */
  private readonly steps: readonly number[];

  constructor(stage: StageDef, indexOf: (tile: Tile) => number) {
    const mask = litTiles(stage, 'normal', []);
    this.lit = new Set(BOARD_TILES.filter((tile) => inMask(mask, tile)).map(indexOf));
    const centre = { row: BOARD.r0, col: BOARD.c0, kind: 'operator' } as const;
    const nearby = tilesOf({
      r0: centre.row - 2,
      r1: centre.row + 2,
      c0: centre.col - 2,
      c1: centre.col + 2,
    });
    this.steps = nearby
      .filter((tile) => reaches(centre, tile))
      .map((tile) => indexOf(tile) - indexOf(centre));
  }

  /** With one more operator on `bearer`, if given. */
  isLit(index: number, bearer?: number): boolean {
    return this.lit.has(index) || (bearer !== undefined && this.steps.includes(index - bearer));
  }

  /** What an operator's light on this tile would add to the others' attacks. */
  worthAt(at: number): number {
    let worth = 0;
    for (const step of this.steps) if (!this.lit.has(at + step)) worth += this.wanted.get(at + step) ?? 0;
    return worth;
  }

  addLight(at: number): void {
    for (const step of this.steps) this.lit.add(at + step);
  }

  want(index: number, worth: number): void {
    this.wanted.set(index, (this.wanted.get(index) ?? 0) + worth);
  }
}
