import { inRect, rangeTiles, tilesOf, type Placement, type Range, type Rect } from '../../grid.ts';
import { layoutOf, TILE_RULES, tileKindAt, type Footing, type StageDef, type TileKind } from '../../stage.ts';
import type { Ally, Enemy } from '../units/unit.ts';

const TERRAIN_KINDS = ['mire', 'vent', 'ore', 'deep'] as const;
export type TerrainKind = (typeof TERRAIN_KINDS)[number];

/** A tile of a field, with what is on and near it, so that a tick seldom looks at far units. */
export class Cell {
  readonly row: number;
  readonly col: number;
  readonly kind: TileKind;
  readonly footing: Footing;
  readonly walkable: boolean;
  /** Its kind, if that does something to those on it. */
  readonly terrain: TerrainKind | null;
  windy = false;
  crate = false;
  /** At night, no light reaches it. */
  dark = false;
  /** Kept for a placed summon or an operator that will come back, or on a half that has no player. */
  reserved = false;
  /** The ally that stands here, or lies here knocked out. */
  occupant: Ally | null = null;
  readonly enemies: Enemy[] = [];
  /** Standing allies on this tile and the eight around it, by row and then column. */
  neighbours: readonly Ally[] = [];
  /** How many of them could block one more. */
  vacancies = 0;
  /** No point of this tile is nearer than this to a standing operator or summon. */
  allyDistance = Infinity;

  constructor(row: number, col: number, kind: TileKind) {
    this.row = row;
    this.col = col;
    this.kind = kind;
    this.terrain = TERRAIN_KINDS.find((terrain) => terrain === kind) ?? null;
    this.footing = TILE_RULES[kind].footing;
    this.walkable = TILE_RULES[kind].walkable;
  }
}

export class Cells {
  readonly rect: Rect;
  /** By row, then column. */
  readonly all: readonly Cell[];
  readonly hasTerrain: boolean;

  constructor(stage: StageDef, rect: Rect) {
    this.rect = rect;
    this.all = tilesOf(rect).map((tile) => new Cell(tile.row, tile.col, tileKindAt(stage, tile)));
    for (const { row, col } of layoutOf(stage).windy)
      if (inRect(rect, row, col)) this.at(row, col).windy = true;
    this.hasTerrain = this.all.some(({ terrain, windy }) => terrain !== null || windy);
  }

  find(row: number, col: number): Cell | undefined {
    const { rect } = this;
    if (!inRect(rect, row, col)) return undefined;
    return this.all[(row - rect.r0) * (rect.c1 - rect.c0 + 1) + col - rect.c0];
  }

  at(row: number, col: number): Cell {
    const cell = this.find(row, col);
    if (!cell) throw new Error(`Tile (${row}, ${col}) is outside the field`);
    return cell;
  }

  under(x: number, y: number): Cell {
    return this.at(Math.round(y), Math.round(x));
  }

  inRange(from: Placement, range: Range): Cell[] {
    return rangeTiles(from, range)
      .map(({ row, col }) => this.find(row, col))
      .filter((cell) => cell !== undefined);
  }
}

/** Whether an automatic placement may take a tile. */
export const isFree = (cell: Cell): boolean => cell.footing === 'ground' && !cell.occupant && !cell.reserved;

export const centreOf = ({ row, col }: Cell): Point => ({ x: col, y: row });

export interface Point {
  x: number;
  y: number;
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

export const lengthOf = (dx: number, dy: number): number => Math.sqrt(dx * dx + dy * dy);
