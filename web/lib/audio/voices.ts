import { EFFECTS, type EffectName } from './effects.ts';
import { lengthOf } from './notes.ts';

const MOST_VOICES = 12;
/** The rest are kept free, so that a crowded battle cannot drown an alarm. */
const MOST_VOICES_FOR_DIN = 7;

/** Decides which effects sound. One that does not is dropped, never queued. */
export class Voices {
  #endTimes: number[] = [];
  readonly #startTimes = new Map<EffectName, number>();

  admit(name: EffectName, now: number): boolean {
    const { notes, gapSeconds, din } = EFFECTS[name];
    if (now - (this.#startTimes.get(name) ?? -Infinity) < gapSeconds) return false;
    this.#endTimes = this.#endTimes.filter((end) => end > now);
    if (this.#endTimes.length >= (din ? MOST_VOICES_FOR_DIN : MOST_VOICES)) return false;
    this.#startTimes.set(name, now);
    this.#endTimes.push(now + lengthOf(notes));
    return true;
  }
}
