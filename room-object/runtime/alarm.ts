// The object's one alarm.
import { StorageFailure } from '../storage/outage.ts';
import type { Platform } from './platform.ts';
import { DEAD_ALARM, IDLE } from './durations.ts';

const MOST_TRIES = 3;
/** Keeps one call of the alarm far below the runtime's 30 s of CPU. */
const MOST_RINGS_ON = 32;

export class Alarm {
  /** Null when none is known to be set. */
  armedAt: number | null = null;
  /** How often the call that is in progress has been told to ring on. */
  #ringsOn = 0;
  #isRinging = false;
  readonly #platform: Platform;
  readonly #onLost: (failure: StorageFailure) => void;
  /** How the last write ended. */
  #written: Promise<StorageFailure | null> = Promise.resolve(null);

  /** `onLost` is called when the runtime has rejected every try at an alarm. */
  constructor(platform: Platform, onLost: (failure: StorageFailure) => void) {
    this.#platform = platform;
    this.#onLost = onLost;
  }

  /** Whether `armedAt` is the next turn of a call in progress, and so cost no row and no request. */
  get isRingingOn(): boolean {
    return this.#ringsOn > 0;
  }

  /** Work that is due at once during `event` goes on in the same call, which the runtime retries if it dies. */
  ring(event: () => void): void {
    this.armedAt = null;
    this.#isRinging = true;
    try {
      event();
    } finally {
      this.#isRinging = false;
    }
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
    if (this.#isRinging && due <= now && this.#ringsOn < MOST_RINGS_ON) {
      this.#ringsOn++;
      this.armedAt = time;
      return this.#platform.ringOn(time);
    }
    this.#ringsOn = 0;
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
