import { STUNNED, UNBALANCED } from './flags.ts';
import type { Scope } from '../tick/scope.ts';
import { secondsOf } from '../tick/time.ts';
import { repeat, schedule } from '../tick/timers.ts';

/** What an enemy does at least this often is an aura, not a skill. */
const AURA_SECONDS = 1;
const ONE_TICK = secondsOf(1);

/** As `repeat`, but an enemy's skill waits while it is stunned or unbalanced, and counts on from its use. */
export function repeatFor(
  { field, unit }: Scope,
  seconds: number,
  holds: () => boolean,
  use: () => void,
): void {
  if (!unit || unit.isAlly || seconds <= AURA_SECONDS) return repeat(field, seconds, holds, use);
  const attempt = (): void => {
    if (!holds()) return;
    if (unit.flags & (STUNNED | UNBALANCED)) return schedule(field, ONE_TICK, attempt);
    use();
    schedule(field, seconds, attempt);
  };
  schedule(field, seconds, attempt);
}
