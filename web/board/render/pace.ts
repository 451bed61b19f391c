// How often the board is drawn.
import { clamp01 } from '../easing.ts';

/** Longer than any effect that a change sets off between battles. */
const CHANGE_SHOWS_MS = 2500;
/** This long after the last input or battle, weather and idle motion begin to come to rest. */
const QUIET_AFTER_MS = 10_000;
const FADE_MS = { out: 1500, in: 400 };
/** `half` skips every other frame of a 60 Hz screen. */
export const GAP_MS = { none: 0, half: 30, resting: Infinity };

export class Pace {
  /** From 1, for weather and idle motion in full, to 0 at rest. */
  liveliness = 1;
  /** The clock of that motion, which slows with it. */
  ambient: number;
  private changedAt: number;
  private stirredAt: number;
  private advancedAt: number;

  constructor(now: number) {
    this.ambient = this.changedAt = this.stirredAt = this.advancedAt = now;
  }

  /** There is something new to show. That alone does not start the weather, which would come and go. */
  change(now: number): void {
    this.changedAt = now;
  }

  /** The player does something, or a battle runs. */
  stir(now: number): void {
    // The time spent at rest is not caught up on.
    if (this.liveliness === 0 && now - this.stirredAt > QUIET_AFTER_MS) this.advancedAt = now;
    this.stirredAt = now;
  }

  /** Call it before each frame. */
  advance(now: number): void {
    const ms = now - this.advancedAt;
    const fading = 1 - (now - this.stirredAt - QUIET_AFTER_MS) / FADE_MS.out;
    this.liveliness = clamp01(Math.min(fading, this.liveliness + ms / FADE_MS.in));
    this.ambient += ms * this.liveliness;
    this.advancedAt = now;
  }

  /** The least time between two frames. */
  gapMs(now: number, software: boolean): number {
    if (now - this.changedAt < CHANGE_SHOWS_MS) return software ? GAP_MS.half : GAP_MS.none;
    return this.liveliness > 0 || now - this.stirredAt < QUIET_AFTER_MS ? GAP_MS.half : GAP_MS.resting;
  }
}
