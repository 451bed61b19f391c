import type { TileMask } from '#sim/battle/index.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import type { Assets } from './bake/assets.ts';
import type { SpriteBatch } from './render/sprite-batch.ts';
import type { BoardProjection } from './projection.ts';

/** What every part of the board draws one frame with. */
export interface Frame extends Assets {
  paint: SpriteBatch;
  projection: BoardProjection;
  /** At night, the tiles that are lit. */
  lit?: TileMask | undefined;
  /** Real milliseconds. */
  now: number;
  /** The player asks for reduced motion. */
  calm: boolean;
  /** The clock of motion that is only for show. It stands still when `calm`. */
  ambient: number;
  /** It falls from 1 to 0 as a quiet board comes to rest. What would hang in the air fades with it. */
  liveliness: number;
  /** Chips, bars and numbers grow on a small screen, to stay legible. */
  signScale: number;
  /** World pixels for a CSS pixel. */
  pixel: number;
  /** The part of the world that shows and that the HUD leaves free. */
  free: Box;
}

/** Anything upright. These are sorted by `depth`, the world y of their feet. */
export interface Standing {
  depth: number;
  draw(frame: Frame): void;
}
