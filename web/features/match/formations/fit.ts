// Fits a formation to the operators that a player holds, and to the stage.
import { BOARD, tilesOf, type Tile } from '#sim/grid.ts';
import {
  allPieces,
  bodyIdOf,
  fielded,
  footingOn,
  isOperator,
  isSummon,
  occupantOf,
  type Arrangement,
  type Deployed,
  type Ground,
  type Holdings,
  type Piece,
} from '#sim/match/index.ts';
import { BoardPlan } from './board-plan.ts';
import { roleOf, type Post } from './formation.ts';

export const GAP_CAUSES = ['missing', 'closed', 'high', 'cap'] as const;

export interface Fit {
  arrangement: Arrangement;
  filled: { post: Post; operator: Piece }[];
  gaps: { post: Post; cause: (typeof GAP_CAUSES)[number] }[];
  /** Of filled posts. */
  summonsLeft: Post['summons'];
  /** Fielded operators that have no post, and had to give way. */
  movedAside: Piece[];
  withdrawn: Piece[];
}

/** Highest first, by the first figure that differs. */
function ranked<Item>(items: readonly Item[], figuresOf: (item: Item) => (number | boolean)[]): Item[] {
  return items.toSorted((a, b) => {
    const [ofA, ofB] = [figuresOf(a), figuresOf(b)];
    return ofA.map((figure, index) => Number(ofB[index]) - Number(figure)).find((gap) => gap !== 0) ?? 0;
  });
}

export function fitFormation(posts: readonly Post[], holdings: Holdings, ground: Ground): Fit {
  const plan = new BoardPlan(ground, holdings.deployCap);
  const operators = allPieces(holdings).filter(isOperator);
  const filled = new Map<Post, Piece>();
  const standsOn = ({ uid }: Piece, post: Post): boolean => occupantOf(holdings, post)?.uid === uid;
  const isFielded = ({ uid }: Piece): boolean => holdings.board.some((piece) => piece.uid === uid);
  const isItself = (operator: Piece, post: Post): boolean => bodyIdOf(operator) === post.operatorId;
  const hasRole = (operator: Piece, post: Post): boolean => roleOf(ground.content, operator) === post.role;

  function fill(
    order: readonly Post[],
    suits: typeof isItself,
    merits: (operator: Piece, post: Post) => (number | boolean)[],
  ): void {
    for (const post of order.filter((each) => !filled.has(each))) {
      const free = operators.filter(
        (each) => !plan.has(each) && suits(each, post) && plan.hasRoomFor(each, post),
      );
      const [best] = ranked(free, (each) => [...merits(each, post), -each.uid]);
      if (best && plan.place(best, post)) filled.set(post, best);
    }
  }

  // An elite goes before a normal copy, unless that copy stands as it was saved.
  fill(
    ranked(posts, (post) => [
      post.elite,
      operators.some((each) => isItself(each, post) && standsOn(each, post)),
    ]),
    isItself,
    (operator, post) => [
      standsOn(operator, post) && !post.elite,
      operator.golden,
      standsOn(operator, post),
      isFielded(operator),
    ],
  );
  // Whoever can take high ground can take the ground too, so high posts choose first.
  fill(
    ranked(posts, (post) => [
      footingOn(ground, post) === 'high',
      operators.some((each) => hasRole(each, post) && standsOn(each, post)),
    ]),
    hasRole,
    (operator, post) => [standsOn(operator, post), isFielded(operator), operator.golden, operator.tier],
  );

  function causeOf(post: Post): Fit['gaps'][number]['cause'] {
    if (footingOn(ground, post) === 'closed') return 'closed';
    const free = operators.filter((each) => !plan.has(each) && (isItself(each, post) || hasRole(each, post)));
    if (free.length === 0) return 'missing';
    return free.some((each) => plan.hasRoomFor(each, post)) ? 'cap' : 'high';
  }

  const gaps = posts.filter((post) => !filled.has(post)).map((post) => ({ post, cause: causeOf(post) }));
  const pairs = posts.flatMap((post) => {
    const operator = filled.get(post);
    return operator ? { post, operator } : [];
  });
  const summonsLeft = pairs.flatMap(({ post, operator }) =>
    post.summons.filter((summon) => !plan.placeSummon({ ...summon, ownerUid: operator.uid })),
  );
  const others = keepOthers(plan, holdings);
  return { arrangement: plan.arrangement, filled: pairs, gaps, summonsLeft, ...others };
}

/**
 * What the formation does not speak of stays on the board while the cap allows. So the hand takes no more
 * operators than it gives, and a full one is no obstacle.
 */
function keepOthers(plan: BoardPlan, holdings: Holdings): Pick<Fit, 'movedAside' | 'withdrawn'> {
  const others = ranked(
    fielded(holdings).filter((operator) => !plan.has(operator)),
    ({ golden, tier, uid }) => [golden, tier, -uid],
  );
  const displaced = others.filter((operator) => !plan.place(operator, operator));
  const movedAside = displaced.filter((operator) => stepAside(plan, operator));
  const served = new Set(plan.board.map(({ ownerUid }) => ownerUid));
  for (const summon of holdings.board.filter(isSummon))
    if (!served.has(summon.ownerUid)) plan.placeSummon(summon);
  return { movedAside, withdrawn: displaced.filter((operator) => !plan.has(operator)) };
}

/** To the nearest free tile. Along its own row it most likely still stands in the enemies' way. */
function stepAside(plan: BoardPlan, operator: Deployed): boolean {
  const distance = ({ row, col }: Tile): number =>
    Math.abs(row - operator.row) + Math.abs(col - operator.col);
  return ranked(tilesOf(BOARD), (tile) => [-distance(tile), tile.row === operator.row]).some((tile) =>
    plan.place(operator, { ...tile, dir: operator.dir }),
  );
}
