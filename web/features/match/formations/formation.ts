// A board as it is saved. Its tiles are the player's own, so it is the same on either half of a leader's field.
import * as z from 'zod';
import { dir, id } from '#protocol/scalars.ts';
import { lookup, PROFESSIONS, type Content, type Profession } from '#sim/content.ts';
import { BOARD, byDeployOrder } from '#sim/grid.ts';
import { bodyIdOf, fielded, type Holdings, type Piece } from '#sim/match/index.ts';

export const NAME_LENGTH = 24;

const placement = {
  row: z.int().min(BOARD.r0).max(BOARD.r1),
  col: z.int().min(BOARD.c0).max(BOARD.c1),
  dir,
};

const post = z.object({
  ...placement,
  operatorId: id,
  /** Tells two copies of an operator apart. */
  elite: z.boolean(),
  role: z.enum(PROFESSIONS),
  summons: z.array(z.object({ ...placement, id })),
});
export type Post = z.infer<typeof post>;

function hasOwnTiles(posts: Post[]): boolean {
  const tiles = posts.flatMap((each) => [each, ...each.summons]).map(({ row, col }) => `${row} ${col}`);
  return new Set(tiles).size === tiles.length;
}

export const formationSchema = z.object({
  name: z.string().trim().min(1).max(NAME_LENGTH),
  posts: z.array(post).min(1).refine(hasOwnTiles),
});
export type Formation = z.infer<typeof formationSchema>;

export const roleOf = (content: Content, operator: Piece): Profession =>
  lookup(content.operators, bodyIdOf(operator)).branch.profession;

export function postsOf(content: Content, { board }: Pick<Holdings, 'board'>): Post[] {
  const ordered = board.toSorted(byDeployOrder);
  return fielded({ board: ordered }).map((operator) => ({
    row: operator.row,
    col: operator.col,
    dir: operator.dir,
    operatorId: bodyIdOf(operator),
    elite: operator.golden,
    role: roleOf(content, operator),
    summons: ordered
      .filter(({ ownerUid }) => ownerUid === operator.uid)
      .map(({ row, col, dir, id }) => ({ row, col, dir, id })),
  }));
}
