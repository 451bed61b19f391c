import type { Palette } from '#data/figures/types.ts';
import type { Box } from './sheet.ts';

/** How much of each key pose a figure shows. All zero is its rest. */
export interface Motion {
  /** From -1 to 1 over a step or a wing beat. */
  stride: number;
  windUp: number;
  strike: number;
  cast: number;
  flinch: number;
}

export const AT_REST: Readonly<Motion> = { stride: 0, windUp: 0, strike: 0, cast: 0, flinch: 0 };

/** Where a piece's origin lies, from the feet, and how far it is turned, in degrees. */
export interface Joint {
  x: number;
  y: number;
  angle: number;
}

/** A figure cut into rigid pieces. It stands on (0, 0), and a tile is 100 units wide. */
export interface Rig {
  /** Unpainted markup, back to front. */
  pieces: readonly string[];
  /** One joint for each piece. The list is reused by the next call. */
  pose(motion: Motion): readonly Joint[];
  palette: Palette;
  /** 1 if it is drawn looking right, -1 left. */
  looks: 1 | -1;
  flies: boolean;
  scale: number;
  /** Portrait crops, before `scale`. */
  crops: { face: Box; card: Box; full: Box };
}
