// The object's one alarm.
import { StorageFailure } from '../storage/outage.ts';
import type { Platform } from './platform.ts';
import { DEAD_ALARM, IDLE } from './durations.ts';

const MOST_TRIES = 3;

export class Alarm {
  /** Null when none is known to be set. */
  armedAt: number | null = null;
  readonly #platform: Platform;
  readonly #onLost: (failure: StorageFailure) => void;
  /** How the last write ended. */
  #written: Promise<StorageFailure | null> = Promise.resolve(null);

  /** `onLost` is called when the runtime has rejected every try at an alarm. */
  constructor(platform: Platform, onLost: (failure: StorageFailure) => void) {
    this.#platform = platform;
    this.#onLost = onLost;
  }

  /**
   * Each `setAlarm` is a billed row, so the alarm moves only earlier, and one that finds nothing due arms again.
   * With `mayPostpone`, a room that goes idle pays that row now, and saves the wake.
   */
  arm(due: number, now: number, mayPostpone = false): void {
    // An alarm set for the present moment may never fire.
    const time = Math.max(due, now + 1);
    const armed = this.armedAt;
    const ringsInTime = armed !== null && armed <= time && armed > now - DEAD_ALARM;
    if (ringsInTime && !(mayPostpone && armed <= now + IDLE && time > now + IDLE)) return;
    const write = this.#platform.setAlarm(time);
    this.armedAt = time;
    if (write) this.#written = this.#confirm(write, time);
  }

  /** Null if the last write went through, or was superseded. */
  async settled(): Promise<StorageFailure | null> {
    const written = this.#written;
    this.#written = Promise.resolve(null);
    const failure = await written;
    return this.armedAt === null ? failure : null;
  }

  async #confirm(first: Promise<void>, time: number): Promise<StorageFailure | null> {
    for (let tries = 1; ; tries++) {
      try {
        await (tries === 1 ? first : this.#platform.setAlarm(time));
        return null;
      } catch (error) {
        if (this.armedAt !== time) return null;
        if (tries < MOST_TRIES) {
          this.#platform.log({ event: 'alarm.retried', error: String(error) });
          continue;
        }
        const failure = error instanceof StorageFailure ? error : new StorageFailure(error);
        this.armedAt = null;
        this.#onLost(failure);
        return failure;
      }
    }
  }
}
