import { TICKS_PER_SECOND } from '#sim/battle/index.ts';

/** Game time as minutes, seconds and hundredths, so that a single step shows. */
export function clockOf(tick: number): string {
  const hundredths = Math.floor((tick * 100) / TICKS_PER_SECOND);
  const seconds = ((hundredths % 6000) / 100).toFixed(2).padStart(5, '0');
  return `${Math.floor(hundredths / 6000)}:${seconds}`;
}
