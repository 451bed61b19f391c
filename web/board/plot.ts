// Board space: x runs right from the plot's left edge, y runs towards the viewer from its back edge, and z is
// height, all in tiles. World space is the picture that the camera looks at, in pixels of a 1080p screen.
import { BOARD, boardToField, fieldToBoard, inRect, tilesOf } from '#sim/grid.ts';
import type { FieldKind, Rect, Side, Tile } from '#sim/grid.ts';
import { layoutOf, tileKindAt, type StageDef, type TileKind } from '#sim/stage.ts';
import type { Point, Spot } from './types.ts';

/** A world point, and the world pixels that one art unit takes there. */
export interface Place extends Point {
  scale: number;
}

/** A level rectangle in board space. */
export interface Patch {
  x: number;
  y: number;
  z: number;
  width: number;
  depth: number;
}

/** Art units. */
export const TILE = 100;
export const ROW_DEPTH = 64;
export const CENTRE_X = 928;
export const BACK_EDGE_Y = 258;
export const QUAY_Z = -0.3;
export const HAND_PADS = 10;
export const TEMP_PADS = 5;

const BACK_SCALE = 1.22;
const PERSPECTIVE = 0.026;
/** How far into its tile a figure stands. */
const FOOT = 0.62;
const HEIGHTS: Partial<Record<TileKind, number>> = { high: 0.34, fence: 0.14 };
const PAD_WIDTH = 0.86;
const PAD_ROWS = { temp: { y: 4.1, depth: 0.5 }, hand: { y: 4.64, depth: 0.68 } };
/** A touch a little short of the hand still counts. */
const QUAY_REACH = 5.55;

/** The tiles that are drawn, and where they fall in the world. */
export class Plot {
  readonly stage: StageDef;
  readonly kind: FieldKind;
  readonly side: Side;
  /** In field tiles. */
  readonly rect: Rect;
  readonly cols: number;
  readonly rows: number;

  constructor(stage: StageDef, kind: FieldKind, side: Side) {
    this.stage = stage;
    this.kind = kind;
    this.side = side;
    const near = this.toField({ row: BOARD.r0, col: BOARD.c0 });
    const far = this.toField({ row: BOARD.r1, col: BOARD.c1 });
    this.rect = {
      r0: near.row,
      r1: far.row,
      c0: Math.min(near.col, far.col),
      c1: Math.max(near.col, far.col),
    };
    this.cols = this.rect.c1 - this.rect.c0 + 1;
    this.rows = this.rect.r1 - this.rect.r0 + 1;
  }

  toField({ row, col }: Tile): Tile {
    return boardToField({ row, col, dir: 'RIGHT' }, this.kind, this.side);
  }

  /** Back row first. */
  tiles(): Tile[] {
    return tilesOf(this.rect).sort((a, b) => b.row - a.row);
  }

  crates(): Tile[] {
    return layoutOf(this.stage).crates.filter(({ row, col }) => inRect(this.rect, row, col));
  }

  kindAt(tile: Tile): TileKind {
    return inRect(this.rect, tile.row, tile.col) ? tileKindAt(this.stage, tile) : 'void';
  }

  heightAt(tile: Tile): number {
    return HEIGHTS[this.kindAt(tile)] ?? 0;
  }

  /** Nearer rows are a little larger. */
  project(x: number, y: number, z = 0): Place {
    const scale = BACK_SCALE / (1 - PERSPECTIVE * y);
    return {
      x: CENTRE_X + (x - this.cols / 2) * TILE * scale,
      y: BACK_EDGE_Y + (y * ROW_DEPTH - z * TILE) * scale,
      scale,
    };
  }

  /** The board point at height `z` that falls on a world point. */
  unproject(world: Point, z = 0): Point {
    const down = (world.y - BACK_EDGE_Y) / BACK_SCALE;
    const y = (down + z * TILE) / (ROW_DEPTH + PERSPECTIVE * down);
    return { x: (world.x - CENTRE_X) / (TILE * this.project(0, y).scale) + this.cols / 2, y };
  }

  /** Where feet touch the ground. A field's row and column may be fractions. */
  foot(row: number, col: number, z = 0): Place {
    return this.project(col - this.rect.c0 + 0.5, this.rect.r1 - row + FOOT, z);
  }

  tilePatch(tile: Tile): Patch {
    return {
      x: tile.col - this.rect.c0,
      y: this.rect.r1 - tile.row,
      z: this.heightAt(tile),
      width: 1,
      depth: 1,
    };
  }

  patchOf(spot: Spot): Patch {
    if (spot.area === 'board') return this.tilePatch(this.toField(spot));
    const pad = spot.area === 'hand' ? spot.idx : spot.idx + HAND_PADS - TEMP_PADS;
    return { x: this.firstPadX + pad * PAD_WIDTH, ...PAD_ROWS[spot.area], z: QUAY_Z, width: PAD_WIDTH };
  }

  /** The centre of what can be seen of a spot: a raised tile in front hides a strip of it. */
  placeOf(spot: Spot): Place {
    const patch = this.patchOf(spot);
    const inFront = spot.area === 'board' ? this.patchOf({ ...spot, row: spot.row - 1 }).z : patch.z;
    const hidden = (Math.max(0, inFront - patch.z) * TILE) / ROW_DEPTH;
    return this.within(patch, (1 - hidden) / 2);
  }

  footOf(spot: Spot): Place {
    return this.within(this.patchOf(spot), FOOT);
  }

  spotAt(world: Point): Spot | null {
    // A raised tile covers a strip of the one behind it.
    for (const z of [...Object.values(HEIGHTS), 0]) {
      const { x, y } = this.unproject(world, z);
      const tile = { row: this.rect.r1 - Math.floor(y), col: this.rect.c0 + Math.floor(x) };
      if (!inRect(this.rect, tile.row, tile.col) || this.heightAt(tile) < z) continue;
      const { row, col } = fieldToBoard({ ...tile, dir: 'RIGHT' }, this.kind, this.side);
      return { area: 'board', row, col };
    }
    const { x, y } = this.unproject(world, QUAY_Z);
    const pad = Math.floor((x - this.firstPadX) / PAD_WIDTH);
    if (pad < 0 || pad >= HAND_PADS || y < this.rows || y > QUAY_REACH) return null;
    const temp = pad - (HAND_PADS - TEMP_PADS);
    return temp >= 0 && y < PAD_ROWS.hand.y ? { area: 'temp', idx: temp } : { area: 'hand', idx: pad };
  }

  /** Lays a drawing of one tile over a patch by scale and skew alone: mortar hides the rest of the perspective. */
  flatten({ x, y, z, width, depth }: Patch): {
    x: number;
    y: number;
    scaleX: number;
    scaleY: number;
    shear: number;
  } {
    const back = this.project(x + width / 2, y, z);
    const front = this.project(x + width / 2, y + depth, z);
    const scaleX = this.project(x, y + depth * 0.7).scale * width;
    return {
      x: back.x - (scaleX * TILE) / 2,
      y: back.y,
      scaleX,
      scaleY: (front.y - back.y) / TILE,
      shear: (front.x - back.x) / TILE,
    };
  }

  private within({ x, y, z, width, depth }: Patch, shareOfDepth: number): Place {
    return this.project(x + width / 2, y + depth * shareOfDepth, z);
  }

  private get firstPadX(): number {
    return (this.cols - HAND_PADS * PAD_WIDTH) / 2;
  }
}
