import * as z from 'zod';
import { DESIGN_COLS, DESIGN_SIZE, DESIGN_TILES, PAINTS, type StageDesign } from '#sim/custom-stage.ts';
import { BOARD } from '#sim/grid.ts';
import { LIMITS } from './constants.ts';

export type NamedStage = StageDesign & { name: string };

const LETTERS = Object.values(PAINTS).join('');
const line = z
  .string()
  .regex(
    new RegExp(`^[${LETTERS}]{${DESIGN_SIZE.letters}}$`),
    `A line is ${DESIGN_SIZE.letters} of the letters ${LETTERS}`,
  );
const col = z
  .int()
  .min(Math.min(...DESIGN_COLS))
  .max(Math.max(...DESIGN_COLS));

/** Its shape alone: `stageFaults` says whether it can be played. */
export const namedStage = z.object({
  name: z
    .string()
    .trim()
    .refine(
      (name) => name.length > 0 && [...name].length <= LIMITS.stageNameLength,
      `A stage's name is 1-${LIMITS.stageNameLength} characters, not blank`,
    ),
  board: z.tuple([line, line, line, line]).readonly(),
  crates: z
    .array(z.object({ row: z.int().min(BOARD.r0).max(BOARD.r1), col }))
    .max(DESIGN_TILES.length)
    .readonly(),
  blowers: z.array(col).max(DESIGN_COLS.length).readonly(),
}) satisfies z.ZodType<NamedStage>;
