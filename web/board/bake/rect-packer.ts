import type { Point } from '../types.ts';

/** Heights are rounded up to this, so that like sizes share a row. */
const HEIGHT_STEP = 16;
const MOST_WASTE = 1.4;

/** Packs rectangles into rows. */
export class RectPacker {
  private readonly rows: { y: number; height: number; filled: number }[] = [];
  private readonly width: number;
  private readonly height: number;
  usedHeight = 0;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
  }

  /** The top left of a free rectangle, or null when there is no room. */
  take(width: number, height: number): Point | null {
    const needed = Math.ceil(height / HEIGHT_STEP) * HEIGHT_STEP;
    let row = this.rows.find(
      (row) => row.height >= needed && row.height <= needed * MOST_WASTE && row.filled + width <= this.width,
    );
    if (!row) {
      if (width > this.width || this.usedHeight + needed > this.height) return null;
      this.rows.push((row = { y: this.usedHeight, height: needed, filled: 0 }));
      this.usedHeight += needed;
    }
    row.filled += width;
    return { x: row.filled - width, y: row.y };
  }
}
