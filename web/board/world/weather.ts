import { climateOf } from '#web/lib/art/climates.ts';
import { scatter } from '#web/lib/art/svg.ts';
import { fadeAfter, wave } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { HORIZON_Y, keeps, lampOf } from './shore.ts';

const LIGHTNING = { lastsMs: 900, wander: 260 };
const BEAM = { sweep: 0.035, periodMs: 11_000 };
const OMEN = { tilesPastEdge: 1.1, scale: 0.6, sway: 0.015, periodMs: 6000 };

/** What moves behind the figures: lightning, the leader that waits on the horizon, and the beam. */
export function drawSky(
  { paint, pictures, figures, projection, ambient, liveliness, calm }: Frame,
  omenId: string | null,
): void {
  const everyMs = climateOf(projection.stage.id).lightningEveryMs;
  const sinceStrike = everyMs ? (ambient % everyMs) / LIGHTNING.lastsMs : 1;
  if (everyMs && !calm && sinceStrike < 1) {
    const shift = (scatter(Math.floor(ambient / everyMs), 1) - 0.6) * LIGHTNING.wander;
    paint.put(pictures.lightning, shift, HORIZON_Y, 1, 1, 0, liveliness * fadeAfter(sinceStrike, 0.25));
  }

  const omen = omenId === null ? undefined : figures.get(omenId, false).look('omen');
  if (omen) {
    const height = OMEN.scale * (1 + OMEN.sway * wave(ambient, OMEN.periodMs));
    const waterline = omen.box.y + omen.box.height;
    paint.put(
      omen,
      projection.project(projection.cols + OMEN.tilesPastEdge, 0).x,
      HORIZON_Y + 3 - waterline * height,
      OMEN.scale,
      height,
    );
  }

  for (const keep of keeps(projection)) {
    const { x, y, scale } = lampOf(projection, keep);
    const sweep = wave(ambient, BEAM.periodMs, keep.mirror === 1 ? 0 : 0.3);
    paint.put(pictures.beam, x, y, scale * keep.mirror, scale, BEAM.sweep * sweep, 0.85 - 0.15 * sweep);
  }
}
