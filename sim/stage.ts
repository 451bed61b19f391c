import { boardToField, COLS, ROWS, sameTile, type FieldKind, type Side, type Tile } from './grid.ts';

export interface StageDef {
  id: string;
  /** Rows 12 down to 9, columns 3 to 9, in the letters of `TILE_LETTERS`. Every field repeats them. */
  board: readonly [string, string, string, string];
  crates: readonly Tile[];
  /** The columns in which a blower, just above the board, blows down. */
  blowers?: readonly number[];
  /** The corners between tiles, such as row 9.5 and column 7.5, that have a lamp at night. Chosen for it if absent. */
  lamps?: readonly Tile[];
  /** Numbers that replace those of `TERRAIN`. */
  terrain?: { [Feature in keyof Terrain]?: Partial<Terrain[Feature]> };
  /** The board on the right half of a shared field, where it differs. */
  right?: Pick<StageDef, 'board' | 'crates' | 'blowers'>;
}

const TILE_LETTERS = {
  r: 'road',
  f: 'floor',
  b: 'fence',
  h: 'high',
  m: 'mire',
  g: 'vent',
  i: 'ore',
  d: 'deep',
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
  mire: { footing: 'ground', walkable: true },
  vent: { footing: 'ground', walkable: true },
  ore: { footing: 'ground', walkable: true },
  deep: { footing: 'closed', walkable: true },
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
  blowers: readonly Tile[];
  /** The tiles that the blowers reach. */
  windy: readonly Tile[];
  terrain: Terrain;
}

/** Damage is per second. A mire's numbers are for each stack. */
const TERRAIN = {
  mire: { aspd: 5, speedPct: 5, stacks: 10, heavyFrom: 3 },
  deep: { aspd: 60, speedTimes: 0.6, damage: 40 },
  ore: { atkPct: 20, aspd: 20, damage: 70, seconds: 300 },
  blower: { tiles: 3, atkPct: 30, speedPct: 50 },
};

export type Terrain = typeof TERRAIN;

/** Beside every board, for the effects that bring a medic or a turret. */
export const MEDIC_TILE: Tile = { row: 10, col: 2 };
export const TURRET_TILE: Tile = { row: 11, col: 2 };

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
  const crates: Tile[] = [];
  const blowers: Tile[] = [];
  for (const [kind, side] of BOARD_COPIES) {
    const half = side === 'R' ? (stage.right ?? stage) : stage;
    const copyOf = (tile: Tile): Tile => {
      const { row, col } = boardToField({ ...tile, dir: 'RIGHT' }, kind, side);
      return { row, col };
    };
    half.board.forEach((line, index) => {
      [...line].forEach((letter, col) => paint(copyOf(boardTile(index, col)), letter));
    });
    crates.push(...half.crates.map(copyOf));
    blowers.push(...(half.blowers ?? []).map((col) => copyOf({ row: TOP_ROW + 1, col })));
  }
  const terrain = terrainOf(stage);
  const windy = blowers.flatMap(({ row, col }) =>
    Array.from({ length: terrain.blower.tiles }, (_, step) => ({ row: row - 1 - step, col })),
  );
  return { tiles, crates, blowers, windy, terrain };
}

function terrainOf({ terrain }: StageDef): Terrain {
  return {
    mire: { ...TERRAIN.mire, ...terrain?.mire },
    deep: { ...TERRAIN.deep, ...terrain?.deep },
    ore: { ...TERRAIN.ore, ...terrain?.ore },
    blower: { ...TERRAIN.blower, ...terrain?.blower },
  };
}

/** The tile of a letter in a stage's `board`. */
export const boardTile = (line: number, letter: number): Tile => ({
  row: TOP_ROW - line,
  col: FIRST_BOARD_COL + letter,
});
