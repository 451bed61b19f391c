// All that is seen of an enemy in the dark.
import { scatter } from '#web/lib/art/svg.ts';
import { heightOfUnit } from '../battle/bodies.ts';
import type { Fighter } from '../battle/fighter.ts';
import { wave } from '../easing.ts';
import { USUAL_HEIGHT } from '../figure-sprite.ts';
import type { Frame, Standing } from '../frame.ts';

/** Shares of a unit's height. */
const EYE_LEVEL = { walking: 0.55, flying: 0.8 };
const BLINK = { everyMs: 3800, lastsMs: 130, open: 0.15 };
const BOB = 2;

export function eyesOf(
  { paint, pictures, figures, projection, now, ambient, calm, signScale }: Frame,
  fighter: Fighter,
): Standing {
  const { x, y, scale } = fighter.place(projection);
  const height = heightOfUnit(figures, fighter);
  const phase = scatter(fighter.info.id, 2);
  const blinks = !calm && (ambient + phase * BLINK.everyMs) % BLINK.everyMs < BLINK.lastsMs;
  const lift =
    height * EYE_LEVEL[fighter.has('flying') ? 'flying' : 'walking'] + BOB * wave(ambient, 700, phase);
  const size = scale * Math.sqrt((signScale * height) / USUAL_HEIGHT);
  const [width, openness] = [size * fighter.facing(now), blinks ? BLINK.open : 1];
  return {
    depth: y,
    draw: () => paint.put(pictures.eyes, x, y - lift * scale, width, size * openness, 0, 1 - fighter.seen),
  };
}
