// What falls, blows or drifts in front of the field.
import { nth } from '#sim/nth.ts';
import { climateOf, type Weather } from '#web/lib/art/climates.ts';
import type { Box } from '#web/lib/art/sheet.ts';
import { scatter } from '#web/lib/art/svg.ts';
import type { PictureName } from '../bake/pictures.ts';
import { arch, mix, wave } from '../easing.ts';
import type { Frame } from '../frame.ts';

interface Fall {
  picture: PictureName;
  count: number;
  lifeMs: number;
  /** How far one goes in its life, in heights of the view. */
  across: number;
  down: number;
  alpha: number;
  /** World pixels. */
  sway?: number;
  /** Turns in a life. */
  spin?: number;
}

const FALLS: Record<Weather, Fall> = {
  rain: { picture: 'streak', count: 90, lifeMs: 1300, across: -0.4, down: 1, alpha: 0.36 },
  downpour: { picture: 'streak', count: 110, lifeMs: 700, across: -0.4, down: 1, alpha: 0.6 },
  snow: { picture: 'flake', count: 80, lifeMs: 7000, across: -0.25, down: 0.7, alpha: 0.95, sway: 16 },
  ash: { picture: 'ash', count: 50, lifeMs: 9000, across: 0.4, down: 0.35, alpha: 0.8, sway: 20, spin: 2 },
  embers: { picture: 'cinder', count: 50, lifeMs: 4500, across: 0.15, down: -0.55, alpha: 1, sway: 14 },
  gale: { picture: 'leaf', count: 30, lifeMs: 1900, across: -1.3, down: 0.12, alpha: 1, sway: 26, spin: 3 },
  fireflies: { picture: 'firefly', count: 30, lifeMs: 6000, across: 0.06, down: -0.08, alpha: 1, sway: 24 },
  spray: { picture: 'flake', count: 36, lifeMs: 2600, across: -0.5, down: -0.1, alpha: 0.4, sway: 8 },
};
/** The starting places repeat after this many lives. */
const PATTERNS = 16;
const MOST = Math.max(...Object.values(FALLS).map(({ count }) => count));
const DROPS = Array.from({ length: MOST }, (_, index) => ({
  size: mix(0.7, 1.4, scatter(index, 3)),
  headStart: scatter(index, 2),
  phase: scatter(index, 5),
}));
/** Shares of the view. */
const STARTS = Array.from({ length: MOST * PATTERNS }, (_, seed) => ({
  left: scatter(seed, 1) ** 0.7,
  top: scatter(seed, 4),
}));

/** It thickens towards the gates. */
export function drawPrecipitation(
  { paint, pictures, projection, ambient, liveliness }: Frame,
  view: Box,
): void {
  const {
    picture,
    count,
    lifeMs,
    across,
    down,
    alpha,
    sway = 0,
    spin = 0,
  } = FALLS[climateOf(projection.stage.id).weather];
  for (let index = 0; index < count; index++) {
    const { size, headStart, phase } = nth(DROPS, index + 1);
    const lives = (ambient * size) / lifeMs + headStart;
    const age = lives % 1;
    const { left, top } = nth(STARTS, 1 + index + count * (Math.floor(lives) % PATTERNS));
    const travel = (age - 0.5) * view.height;
    const swing = sway && sway * wave(age, 0.5, phase);
    const x = view.x + left * view.width + travel * across + swing;
    const y = view.y + top * view.height + travel * down + swing / 2;
    paint.put(
      pictures[picture],
      x,
      y,
      size,
      size,
      spin * lives * 2 * Math.PI,
      alpha * liveliness * Math.min(1, 2 * arch(age)),
    );
  }
}
