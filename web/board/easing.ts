export const clamp01 = (value: number): number => Math.min(1, Math.max(0, value));

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const easeOut = (share: number): number => 1 - (1 - clamp01(share)) ** 3;

/** Rises from 0 to 1 and falls back over a share of 0 to 1; 0 outside it. */
export const arch = (share: number): number => (share > 0 && share < 1 ? Math.sin(share * Math.PI) : 0);

export const wave = (ms: number, periodMs: number, phase = 0): number =>
  Math.sin((ms / periodMs + phase) * 2 * Math.PI);

/** Full until `from`, then down to 0 at a share of 1. */
export const fadeAfter = (share: number, from: number): number => clamp01((1 - share) / (1 - from));
