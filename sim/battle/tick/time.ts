import { TICKS_PER_SECOND } from '../spec.ts';

/** A timer or a meter this close to its mark has reached it. */
export const EPSILON = 1e-9;

export function ticksFor(seconds: number): number {
  return Math.max(0, Math.ceil((seconds - EPSILON) * TICKS_PER_SECOND));
}

export const secondsOf = (ticks: number): number => ticks / TICKS_PER_SECOND;
