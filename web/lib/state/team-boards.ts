import type { ServerMessageOf } from '#protocol/index.ts';
import type { BoardView } from '#sim/match/index.ts';

/** The message has only the seats that have changed, and of those only the boards that have. */
export function withBoards(
  known: readonly BoardView[],
  { boards }: ServerMessageOf<'m.boards'>,
): BoardView[] {
  return [
    ...known.filter(({ seat }) => !boards.some((sent) => sent.seat === seat)),
    ...boards.map((sent) => ({ board: known.find(({ seat }) => seat === sent.seat)?.board ?? [], ...sent })),
  ];
}
