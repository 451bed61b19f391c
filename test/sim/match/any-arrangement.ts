import { DIRS, type Placement } from '#sim/grid.ts';
import { allPieces, isOperator, isSummon } from '#sim/match/board/holdings.ts';
import type { IntentOf } from '#sim/match/intents.ts';
import { draw, type Roll } from '#sim/match/random.ts';
import type { Holdings, Piece } from '#sim/match/state.ts';

/** The board with some pieces moved, added or left out. Well-formed, and legal or not as chance has it. */
export function anyArrangement(roll: Roll, holdings: Holdings): IntentOf<'g.arrange'> {
  const below = (limit: number): number => Math.floor(roll() * limit);
  const pieces = allPieces(holdings);
  const chosen = pieces.filter((piece) => roll() < ('row' in piece ? 0.85 : 0.25));
  function place(piece: Piece & Partial<Placement>): Placement {
    const { row = 9 + below(4), col = 3 + below(7), dir = draw(roll, DIRS)! } = roll() < 0.8 ? piece : {};
    return { row, col, dir };
  }
  return {
    t: 'g.arrange',
    board: chosen.filter(isOperator).map((piece) => ({ uid: piece.uid, ...place(piece) })),
    summons: chosen
      .filter(isSummon)
      .map((piece) => ({ ownerUid: piece.ownerUid!, id: piece.id, ...place(piece) })),
    hand: pieces.filter(() => roll() < 0.04).map(({ uid }) => ({ uid, idx: below(10) })),
  };
}
