// Where a stage's lamps stand at night. A lamp is on a corner between four tiles, so it is in nobody's way.
import { boardToField, type FieldKind, type Side, type Tile } from './grid.ts';
import { TILE_RULES, tileKindAt, type StageDef } from './stage.ts';

const LAMP_ROWS = [11.5, 9.5];
/** The best first: well ahead of the flame, but within reach of the board. */
const LAMP_COLS = [7.5, 6.5, 8.5, 5.5];

export const lampsOf = (stage: StageDef): readonly Tile[] => stage.lamps ?? usualLamps(stage);

/** Each half of a shared field has the stage's lamps. */
export function lampsOn(stage: StageDef, kind: FieldKind): Tile[] {
  const sides: Side[] = kind === 'normal' ? ['L'] : ['L', 'R'];
  return sides.flatMap((side) =>
    lampsOf(stage).map((lamp) => {
      const { row, col } = boardToField({ ...lamp, dir: 'RIGHT' }, kind, side);
      return { row, col };
    }),
  );
}

/** One in the upper half and one in the lower, each where it lights the most ground that can be walked on. */
function usualLamps(stage: StageDef): Tile[] {
  const groundAt = ({ row, col }: Tile): number =>
    [-0.5, 0.5]
      .flatMap((dr) => [-0.5, 0.5].map((dc) => tileKindAt(stage, { row: row + dr, col: col + dc })))
      .filter((kind) => TILE_RULES[kind].walkable).length;
  return LAMP_ROWS.map((row) =>
    LAMP_COLS.map((col) => ({ row, col })).reduce((best, next) =>
      groundAt(next) > groundAt(best) ? next : best,
    ),
  );
}
