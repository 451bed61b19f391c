/**
 * The time in which a room counts its deadlines. It stands still in a pause, so no stored deadline has to be
 * moved for one.
 */
export interface RoomClock {
  /** How far it lags behind real time. */
  lagMs: number;
  /** The real time at which it stopped; null while it runs. */
  stoppedAt: number | null;
}

export const roomTime = (clock: RoomClock, now: number): number => (clock.stoppedAt ?? now) - clock.lagMs;

/** When the room's clock shows `time`, leaving out a stop that has not ended. */
export const realTime = (clock: RoomClock, time: number): number => time + clock.lagMs;

export function setRunning(clock: RoomClock, running: boolean, now: number): void {
  if (!running) {
    clock.stoppedAt ??= now;
  } else if (clock.stoppedAt !== null) {
    clock.lagMs += now - clock.stoppedAt;
    clock.stoppedAt = null;
  }
}
