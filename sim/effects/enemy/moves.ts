// The moves that a leader's fight announces. A move's words are under `ui.leaderMove` in the locales.
import type { Scope } from '../../battle/tick/scope.ts';
import type { Step } from '../parts.ts';

/** It only tells those who watch. A champion that has its leader's move is not announced. */
export function announce({ field }: Scope, move: string): void {
  if (field.pool) field.moves?.set(move, field.tick);
}

/** It adds nothing to a card. */
export const announces = (move: string): Step & { onlyShown: true } => ({
  role: 'step',
  onlyShown: true,
  describe: () => [],
  bind: (scope) => () => announce(scope, move),
});
