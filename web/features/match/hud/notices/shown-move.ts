import type { Readout } from '#web/lib/battle/source.ts';

/** Real seconds that a move is shown for: before the next may take its place, and when none does. */
const SHOWN = { least: 1.5, most: 4 };
/** Game seconds. A fast battle would otherwise announce a move long after it came. */
const LONGEST_TURN = 4;

/** Moves that come together take turns. It follows from the battle's time alone, so a replay can seek and pause. */
export function shownMove({
  moves = [],
  gt,
  speed,
  done,
}: Pick<Readout, 'moves' | 'gt' | 'speed' | 'done'>): { move: string; at: number } | null {
  let shown: ReturnType<typeof shownMove> = null;
  let since = -Infinity;
  for (const [move, at] of moves) {
    const turn = Math.max(at, since + Math.min(LONGEST_TURN, SHOWN.least * speed));
    if (shown && turn > gt) break;
    shown = { move, at };
    since = turn;
  }
  return !done && gt - since < SHOWN.most * speed ? shown : null;
}
