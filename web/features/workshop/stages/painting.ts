// What a brush does to a design.
import { DESIGN_SIZE, DESIGN_TILES, PAINTS, type StageDesign } from '#sim/custom-stage.ts';
import { BOARD, sameTile, type Tile } from '#sim/grid.ts';
import { boardTile, TILE_RULES } from '#sim/stage.ts';

export type Brush = keyof typeof PAINTS | 'crate' | 'blower';

export const BRUSHES = [...Object.keys(PAINTS), 'crate', 'blower'] as readonly Brush[];
/** The blowers stand in a row of their own, above the board. */
export const BLOWER_ROW = BOARD.r1 + 1;

const OPEN_LINE = PAINTS.road.repeat(DESIGN_SIZE.letters);
export const BLANK: StageDesign = {
  board: [OPEN_LINE, OPEN_LINE, OPEN_LINE, OPEN_LINE],
  crates: [],
  blowers: [],
};

export const isPaintable = ({ row, col }: Tile): boolean =>
  DESIGN_TILES.some((tile) => tile.col === col && (tile.row === row || row === BLOWER_ROW));

/** One order and no repeats, so that equal stages are equal values. */
export function tidied({
  board,
  crates,
  blowers = [],
}: Omit<StageDesign, 'blowers'> & Partial<StageDesign>): StageDesign {
  return {
    board,
    crates: DESIGN_TILES.filter((tile) => crates.some((crate) => sameTile(crate, tile))),
    blowers: [...new Set(blowers)].sort((a, b) => a - b),
  };
}

function withCrate(design: StageDesign, tile: Tile, present: boolean): StageDesign {
  const others = design.crates.filter((crate) => !sameTile(crate, tile));
  return tidied({ ...design, crates: present ? [...others, tile] : others });
}

function withBlower(design: StageDesign, { col }: Tile, present: boolean): StageDesign {
  const others = design.blowers.filter((other) => other !== col);
  return tidied({ ...design, blowers: present ? [...others, col] : others });
}

/** A crate goes with the ground that it stood on. */
function withTile(design: StageDesign, tile: Tile, paint: keyof typeof PAINTS): StageDesign {
  const line = (index: 0 | 1 | 2 | 3): string =>
    [...design.board[index]]
      .map((letter, col) => (sameTile(boardTile(index, col), tile) ? PAINTS[paint] : letter))
      .join('');
  const painted: StageDesign = { ...design, board: [line(0), line(1), line(2), line(3)] };
  return TILE_RULES[paint].walkable ? painted : withCrate(painted, tile, false);
}

export type Stroke = (design: StageDesign, tile: Tile) => StageDesign;

/** A stroke of devices sets them, or takes them away if it begins on one. Any brush sets a blower in their row. */
export function strokeFrom(start: Tile, brush: Brush, { crates, blowers }: StageDesign): Stroke {
  if (brush === 'blower' || start.row === BLOWER_ROW) {
    const present = !blowers.includes(start.col);
    return (design, tile) => (isPaintable(tile) ? withBlower(design, tile, present) : design);
  }
  const present = !crates.some((crate) => sameTile(crate, start));
  return (design, tile) => {
    if (!isPaintable(tile) || tile.row === BLOWER_ROW) return design;
    return brush === 'crate' ? withCrate(design, tile, present) : withTile(design, tile, brush);
  };
}

/** The tiles after `from`, up to `to`: a fast pointer skips some. */
export function tilesBetween(from: Tile, to: Tile): Tile[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length: steps }, (_, step) => ({
    row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    col: Math.round(from.col + ((to.col - from.col) * (step + 1)) / steps),
  }));
}
