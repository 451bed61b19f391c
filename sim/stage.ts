import { boardToField, COLS, ROWS, sameTile, type FieldKind, type Side, type Tile } from './grid.ts';

export interface StageDef {
  id: string;
  /** Rows 12 down to 9, columns 3 to 9, in the letters of `TILE_LETTERS`. Every field repeats them. */
  board: readonly [string, string, string, string];
  crates: readonly Tile[];
  /** The board on the right half of a shared field, where it differs. */
  right?: Pick<StageDef, 'board' | 'crates'>;
}

/** What stands on a tile of one player's board, in place of the stage's crate or platform. */
export interface DeviceChange extends Tile {
  device: 'crate' | 'platform' | null;
}

const TILE_LETTERS = {
  r: 'road',
  f: 'floor',
  b: 'fence',
  h: 'high',
  '#': 'wall',
  X: 'void',
  S: 'gate',
  E: 'goal',
  I: 'portalIn',
  O: 'portalOut',
} as const;

export type TileKind = (typeof TILE_LETTERS)[keyof typeof TILE_LETTERS];

/** Who may be placed on a tile: anyone, those allowed on high ground, or nobody. */
export type Footing = 'ground' | 'high' | 'closed';

export const TILE_RULES: Record<TileKind, { footing: Footing; walkable: boolean }> = {
  road: { footing: 'ground', walkable: true },
  floor: { footing: 'closed', walkable: true },
  fence: { footing: 'ground', walkable: false },
  high: { footing: 'high', walkable: false },
  wall: { footing: 'closed', walkable: false },
  void: { footing: 'closed', walkable: false },
  gate: { footing: 'closed', walkable: true },
  goal: { footing: 'closed', walkable: true },
  portalIn: { footing: 'closed', walkable: true },
  portalOut: { footing: 'closed', walkable: true },
};

/** What every stage shares, from row 12 down to row 0. A dot is a tile of the authored board. */
const FRAME = [
  '###.......S.......S##',
  '###.......#.......###',
  '###.......#.......###',
  '##E.......S.......S##',
  '#####################',
  '#####################',
  'XXXXXXXXXXXXXXXXXXXXX',
  '###.......O.......###',
  '###.......f.......###',
  '###.......f.......###',
  '##E.......O.......E##',
  '###I#############I###',
  '#####################',
];
const TOP_ROW = 12;
const FIRST_BOARD_COL = 3;
const BOARD_COPIES: readonly (readonly [FieldKind, Side])[] = [
  ['unite', 'L'],
  ['unite', 'R'],
  ['boss', 'L'],
  ['boss', 'R'],
];

export interface StageLayout {
  /** By `tileIndex`. */
  tiles: readonly TileKind[];
  crates: readonly Tile[];
}

export const tileIndex = (row: number, col: number): number => row * COLS + col;

const layouts = new WeakMap<StageDef, StageLayout>();

/** The whole 19 x 21 stage. */
export function layoutOf(stage: StageDef): StageLayout {
  let layout = layouts.get(stage);
  if (!layout) layouts.set(stage, (layout = buildLayout(stage)));
  return layout;
}

export function tileKindAt(stage: StageDef, { row, col }: Tile): TileKind {
  return col < 0 || col >= COLS ? 'void' : (layoutOf(stage).tiles[tileIndex(row, col)] ?? 'void');
}

export function footingAt(stage: StageDef, tile: Tile): Footing {
  if (layoutOf(stage).crates.some((crate) => sameTile(crate, tile))) return 'closed';
  return TILE_RULES[tileKindAt(stage, tile)].footing;
}

function buildLayout(stage: StageDef): StageLayout {
  const tiles = new Array<TileKind>(ROWS * COLS).fill('void');
  const paint = ({ row, col }: Tile, letter: string): void => {
    if (!(letter in TILE_LETTERS)) throw new Error(`Stage ${stage.id} has an unknown tile "${letter}"`);
    tiles[tileIndex(row, col)] = TILE_LETTERS[letter as keyof typeof TILE_LETTERS];
  };
  FRAME.forEach((line, index) => {
    [...line].forEach((letter, col) => letter !== '.' && paint({ row: TOP_ROW - index, col }, letter));
  });
  const crates = BOARD_COPIES.flatMap(([kind, side]) => {
    const half = side === 'R' ? (stage.right ?? stage) : stage;
    const copyOf = (tile: Tile): Tile => {
      const { row, col } = boardToField({ ...tile, dir: 'RIGHT' }, kind, side);
      return { row, col };
    };
    half.board.forEach((line, index) => {
      [...line].forEach((letter, col) => paint(copyOf(boardTile(index, col)), letter));
    });
    return half.crates.map(copyOf);
  });
  return { tiles, crates };
}

/** The tile of a letter in a stage's `board`. */
export const boardTile = (line: number, letter: number): Tile => ({
  row: TOP_ROW - line,
  col: FIRST_BOARD_COL + letter,
});
