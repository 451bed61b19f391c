import { TICKS_PER_SECOND } from '#sim/battle/spec.ts';
import type { Player } from './player.ts';

/**
 * The countdown of a paused battle, by the room's clock in the last `b.start`. A page that was running can show a
 * second less, since it ran on until the pause reached it.
 */
export function pausedCountdown({ wire }: Player): number {
  const { spec, elapsed, speed } = wire.last('b.start');
  return Math.ceil((spec.timeLimit! - Math.floor(elapsed * TICKS_PER_SECOND) / TICKS_PER_SECOND) / speed);
}
