// Board space: x runs right from the drawn field's left edge, y runs towards the viewer from its back edge, and z is
// height, all in tiles. World space is the picture that the camera looks at, in pixels of a 1080p screen.
import { BOARD, boardToField, fieldToBoard, inRect, isLeaderField, tilesOf } from '#sim/grid.ts';
import type { FieldKind, Rect, Side, Tile } from '#sim/grid.ts';
import { layoutOf, tileKindAt, type StageDef, type TileKind } from '#sim/stage.ts';
import type { Holder, Point, Spot } from './types.ts';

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
export const BACK_EDGE_Y = 258;
export const QUAY_Z = -0.3;
export const GARDEN_Z = 0.2;
export const HAND_PADS = 10;
export const TEMP_PADS = 5;

export const BOARD_COLS = BOARD.c1 - BOARD.c0 + 1;

const BACK_LEFT_X = 379;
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
export class BoardProjection {
  readonly stage: StageDef;
  readonly kind: FieldKind;
  readonly side: Side;
  /** Both halves of the field are drawn. They share the middle column. */
  readonly wide: boolean;
  /** The right half is the left one's mirror image, with a goal of its own. */
  readonly twinned: boolean;
  /** In field tiles. */
  readonly rect: Rect;
  readonly cols: number;
  readonly rows: number;
  readonly centreX: number;
  /** Art units. The deeper the rows, the higher the viewer stands. */
  readonly rowDepth: number;
  /** Plots with the same key share a picture of the world. */
  readonly key: string;
  private readonly holders: readonly Holder[];
  private readonly perspective: number;

  constructor(
    stage: StageDef,
    kind: FieldKind,
    side: Side,
    holders: readonly Holder[] = [],
    rowDepth = ROW_DEPTH,
  ) {
    this.rowDepth = rowDepth;
    this.stage = stage;
    this.kind = kind;
    this.side = side;
    this.holders = holders;
    this.wide = side === 'R' || holders.some((holder) => holder.side === 'R');
    this.twinned = this.wide && isLeaderField(kind);
    this.cols = this.wide ? 2 * BOARD_COLS - 1 : BOARD_COLS;
    this.rows = BOARD.r1 - BOARD.r0 + 1;
    const { row, col } = this.toField({ row: BOARD.r0, col: BOARD.c0 }, 'L');
    this.rect = { r0: row, r1: row + this.rows - 1, c0: col, c1: col + this.cols - 1 };
    this.centreX = BACK_LEFT_X + (this.cols / 2) * TILE * BACK_SCALE;
    // The ends of a wide field lean no more than those of a narrow one.
    this.perspective = (PERSPECTIVE * BOARD_COLS) / this.cols;
    this.key = [stage.id, side, rowDepth, ...this.tiles().map((tile) => this.kindAt(tile))].join();
  }

  /** The field is the business of more than one player. */
  get isShared(): boolean {
    return this.wide || this.kind === 'unite';
  }

  toField({ row, col }: Tile, side = this.side): Tile {
    return boardToField({ row, col, dir: 'RIGHT' }, this.kind, side);
  }

  /** The board x at which a half begins. */
  leftOf(side: Side): number {
    return side === 'R' ? this.cols - BOARD_COLS : 0;
  }

  /** The seat to mark a player's operators with. Null where nobody could doubt whose they are. */
  seatOf(playerId: string | null): number | null {
    if (!this.isShared) return null;
    return this.holders.find((holder) => holder.playerId === playerId)?.seat ?? null;
  }

  holderOf(side: Side): Holder | undefined {
    return this.holders.find((holder) => holder.side === side);
  }

  /** Back row first. */
  tiles(): Tile[] {
    return tilesOf(this.rect).sort((a, b) => b.row - a.row);
  }

  crates(): Tile[] {
    return layoutOf(this.stage).crates.filter(({ row, col }) => inRect(this.rect, row, col));
  }

  /** They stand just behind the back row. */
  blowers(): Tile[] {
    return layoutOf(this.stage).blowers.filter(({ row, col }) => inRect(this.rect, row - 1, col));
  }

  /** The ways down from a twinned field, which lie just in front of its tiles. */
  portals(): Tile[] {
    const row = this.rect.r0 - 1;
    const front = this.twinned ? tilesOf({ ...this.rect, r0: row, r1: row }) : [];
    return front.filter((tile) => tileKindAt(this.stage, tile) === 'portalIn');
  }

  kindAt(tile: Tile): TileKind {
    if (!inRect(this.rect, tile.row, tile.col)) return 'void';
    const kind = tileKindAt(this.stage, tile);
    // Two helpers' enemies come from the far gates, and only walk over the near ones.
    return kind === 'gate' && tile.col < this.rect.c1 ? 'floor' : kind;
  }

  heightAt(tile: Tile): number {
    return HEIGHTS[this.kindAt(tile)] ?? 0;
  }

  /** Where an ally stands on a tile. On unusable ground that is a post. */
  standOn(tile: Tile): Place {
    const under = { row: Math.round(tile.row), col: Math.round(tile.col) };
    return this.foot(tile.row, tile.col, this.kindAt(under) === 'wall' ? GARDEN_Z : this.heightAt(under));
  }

  /** Nearer rows are a little larger. */
  project(x: number, y: number, z = 0): Place {
    const scale = BACK_SCALE / (1 - this.perspective * y);
    return {
      x: this.centreX + (x - this.cols / 2) * TILE * scale,
      y: BACK_EDGE_Y + (y * this.rowDepth - z * TILE) * scale,
      scale,
    };
  }

  /** The board point at height `z` that falls on a world point. */
  unproject(world: Point, z = 0): Point {
    const down = (world.y - BACK_EDGE_Y) / BACK_SCALE;
    const y = (down + z * TILE) / (this.rowDepth + this.perspective * down);
    return { x: (world.x - this.centreX) / (TILE * this.project(0, y).scale) + this.cols / 2, y };
  }

  /** Where feet touch the ground. A field's row and column may be fractions. */
  foot(row: number, col: number, z = 0): Place {
    return this.project(col - this.rect.c0 + 0.5, this.rect.r1 - row + FOOT, z);
  }

  /** The column (x) and row (y) of one whose feet are on a world point. */
  fieldPointAt(world: Point): Point {
    const { x, y } = this.unproject(world);
    return { x: x + this.rect.c0 - 0.5, y: this.rect.r1 - y + FOOT };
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

  patchOf(spot: Spot, side = this.side): Patch {
    if (spot.area === 'board') return this.tilePatch(this.toField(spot, side));
    const pad = spot.area === 'hand' ? spot.idx : spot.idx + this.firstTempPad;
    return { x: this.firstPadX + pad * PAD_WIDTH, ...PAD_ROWS[spot.area], z: QUAY_Z, width: PAD_WIDTH };
  }

  /** The centre of what can be seen of a spot: a raised tile in front hides a strip of it. */
  placeOf(spot: Spot, side = this.side): Place {
    const patch = this.patchOf(spot, side);
    const inFront = spot.area === 'board' ? this.patchOf({ ...spot, row: spot.row - 1 }, side).z : patch.z;
    const hidden = (Math.max(0, inFront - patch.z) * TILE) / this.rowDepth;
    return this.within(patch, (1 - hidden) / 2);
  }

  footOf(spot: Spot, side = this.side): Place {
    return this.within(this.patchOf(spot, side), FOOT);
  }

  /** In field tiles, on either half. */
  tileAt(world: Point): Tile | null {
    // A raised tile covers a strip of the one behind it.
    for (const z of [...Object.values(HEIGHTS), 0]) {
      const { x, y } = this.unproject(world, z);
      const tile = { row: this.rect.r1 - Math.floor(y), col: this.rect.c0 + Math.floor(x) };
      if (inRect(this.rect, tile.row, tile.col) && this.heightAt(tile) >= z) return tile;
    }
    return null;
  }

  spotAt(world: Point): Spot | null {
    const tile = this.tileAt(world);
    if (tile) {
      const { row, col } = fieldToBoard({ ...tile, dir: 'RIGHT' }, this.kind, this.side);
      return inRect(BOARD, row, col) ? { area: 'board', row, col } : null;
    }
    const { x, y } = this.unproject(world, QUAY_Z);
    const pad = Math.floor((x - this.firstPadX) / PAD_WIDTH);
    if (pad < 0 || pad >= HAND_PADS || y < this.rows || y > QUAY_REACH) return null;
    const temp = pad - this.firstTempPad;
    const onTemp = temp >= 0 && temp < TEMP_PADS && y < PAD_ROWS.hand.y;
    return onTemp ? { area: 'temp', idx: temp } : { area: 'hand', idx: pad };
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
    return this.leftOf(this.side) + (BOARD_COLS - HAND_PADS * PAD_WIDTH) / 2;
  }

  /** The temp pads keep to the gates' end of the hand, clear of the portal. */
  private get firstTempPad(): number {
    return this.twinned && this.side === 'R' ? 0 : HAND_PADS - TEMP_PADS;
  }
}
