// Night: which tiles the flame, the lamps and the operators light.
import { FIELD_RECTS, tilesOf, type FieldKind, type Tile } from '../grid.ts';
import { lampsOn } from '../lamps.ts';
import { tileKindAt, type StageDef } from '../stage.ts';

/** A light reaches the tiles whose centres are this near. */
export const LIGHT_RADII = { flame: 2.3, lamp: 1, operator: 1.5 } as const;

export interface Light extends Tile {
  kind: keyof typeof LIGHT_RADII;
}

/** A set of tiles. By row from row 0: a number in which bit n stands for column n. */
export type TileMask = number[];

export const inMask = (mask: Readonly<TileMask>, { row, col }: Tile): boolean =>
  (((mask[row] ?? 0) >> col) & 1) === 1;

export function reaches(light: Light, { row, col }: Tile): boolean {
  const [dr, dc, radius] = [row - light.row, col - light.col, LIGHT_RADII[light.kind]];
  return dr * dr + dc * dc <= radius * radius;
}

/** The flames and lamps of a field. */
export function stageLights(stage: StageDef, kind: FieldKind): Light[] {
  const flames = tilesOf(FIELD_RECTS[kind]).filter((tile) => tileKindAt(stage, tile) === 'goal');
  return [
    ...flames.map((tile): Light => ({ ...tile, kind: 'flame' })),
    ...lampsOn(stage, kind).map((corner): Light => ({ ...corner, kind: 'lamp' })),
  ];
}

/** The lit tiles of a field, with operators standing on these tiles of it. */
export function litTiles(stage: StageDef, kind: FieldKind, operators: readonly Tile[]): TileMask {
  const rect = FIELD_RECTS[kind];
  const lights = stageLights(stage, kind);
  for (const { row, col } of operators) lights.push({ row, col, kind: 'operator' });
  const mask = new Array<number>(rect.r1 + 1).fill(0);
  for (const tile of tilesOf(rect)) {
    if (lights.some((light) => reaches(light, tile)))
      mask[tile.row] = (mask[tile.row] ?? 0) | (1 << tile.col);
  }
  return mask;
}
