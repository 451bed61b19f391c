/** A stage's size. Row 0 is at the bottom, and tile (row, col) has its centre at x = col, y = row. */
export const ROWS = 19;
export const COLS = 21;

export const DIRS = ['UP', 'RIGHT', 'DOWN', 'LEFT'] as const;
export type Dir = (typeof DIRS)[number];

export interface Tile {
  row: number;
  col: number;
}

export interface Placement extends Tile {
  dir: Dir;
}

/** Rows and columns away from a unit that faces RIGHT. */
export type Offset = readonly [dr: number, dc: number];
export type Range = readonly Offset[];

/** Inclusive bounds. */
export interface Rect {
  r0: number;
  c0: number;
  r1: number;
  c1: number;
}

export const FIELD_KINDS = ['normal', 'unite', 'boss', 'hidden'] as const;
export type FieldKind = (typeof FIELD_KINDS)[number];
export type Side = 'L' | 'R';

export const BOARD: Rect = { r0: 9, c0: 2, r1: 12, c1: 10 };
const LEADER_RECT: Rect = { r0: 0, c0: 0, r1: 5, c1: 20 };
export const FIELD_RECTS: Record<FieldKind, Rect> = {
  normal: { r0: 9, c0: 0, r1: 12, c1: 10 },
  unite: { r0: 9, c0: 0, r1: 12, c1: 20 },
  boss: LEADER_RECT,
  hidden: LEADER_RECT,
};

export const GOAL: Tile = { row: 9, col: 2 };
export const LOWER_GATE: Tile = { row: 9, col: 10 };
export const UPPER_GATE: Tile = { row: 12, col: 10 };
export const UNITE_COL_SHIFT = 8;
const LEADER_ROW_SHIFT = 7;
const MIRRORED: Record<Dir, Dir> = { UP: 'UP', RIGHT: 'LEFT', DOWN: 'DOWN', LEFT: 'RIGHT' };

export const isLeaderField = (kind: FieldKind): boolean => kind === 'boss' || kind === 'hidden';

export const sameTile = (a: Tile, b: Tile): boolean => a.row === b.row && a.col === b.col;

export function inRect(rect: Rect, row: number, col: number): boolean {
  return row >= rect.r0 && row <= rect.r1 && col >= rect.c0 && col <= rect.c1;
}

export function tilesOf(rect: Rect): Tile[] {
  const tiles: Tile[] = [];
  for (let row = rect.r0; row <= rect.r1; row++) {
    for (let col = rect.c0; col <= rect.c1; col++) tiles.push({ row, col });
  }
  return tiles;
}

/** The tile at an offset from a unit, turned by its facing. */
export function offsetTile({ row, col, dir }: Placement, [dr, dc]: Offset): Tile {
  switch (dir) {
    case 'RIGHT':
      return { row: row + dr, col: col + dc };
    case 'UP':
      return { row: row + dc, col: col - dr };
    case 'LEFT':
      return { row: row - dr, col: col - dc };
    case 'DOWN':
      return { row: row - dc, col: col + dr };
  }
}

export function rangeTiles(from: Placement, range: Range): Tile[] {
  return range.map((offset) => offsetTile(from, offset));
}

/** Adds `tiles` past the farthest tile of each row. */
export function extendRange(range: Range, tiles: number): Range {
  if (tiles < 1) return range;
  const farthest = new Map<number, number>();
  for (const [dr, dc] of range) farthest.set(dr, Math.max(dc, farthest.get(dr) ?? dc));
  const extended = [...range];
  for (const [dr, dc] of farthest) {
    for (let step = 1; step <= tiles; step++) extended.push([dr, dc + step]);
  }
  return extended;
}

/** Reads a drawing of a range that faces right: `#` is covered, `O` is the unit, `o` the unit uncovered. */
export function drawRange(...lines: string[]): Range {
  const originLine = lines.findIndex((line) => /o/i.test(line));
  const originCol = lines[originLine]?.search(/o/i);
  if (originCol === undefined) throw new Error(`A range needs an O or o: ${lines.join(' ')}`);
  return lines.flatMap((line, index) =>
    [...line].flatMap((mark, col): Offset[] =>
      mark === '#' || mark === 'O' ? [[originLine - index, col - originCol]] : [],
    ),
  );
}

/** Where a piece of a player's board stands on a field. */
export function boardToField({ row, col, dir }: Placement, kind: FieldKind, side: Side): Placement {
  if (!isLeaderField(kind)) return { row, col: side === 'R' ? col + UNITE_COL_SHIFT : col, dir };
  if (side === 'L') return { row: row - LEADER_ROW_SHIFT, col, dir };
  return { row: row - LEADER_ROW_SHIFT, col: COLS - 1 - col, dir: MIRRORED[dir] };
}

export function fieldToBoard({ row, col, dir }: Placement, kind: FieldKind, side: Side): Placement {
  if (!isLeaderField(kind)) return { row, col: side === 'R' ? col - UNITE_COL_SHIFT : col, dir };
  if (side === 'L') return { row: row + LEADER_ROW_SHIFT, col, dir };
  return { row: row + LEADER_ROW_SHIFT, col: COLS - 1 - col, dir: MIRRORED[dir] };
}

/** Deploy order on a board: by column from the left, then from the top. */
export const byDeployOrder = (a: Tile, b: Tile): number => a.col - b.col || b.row - a.row;
