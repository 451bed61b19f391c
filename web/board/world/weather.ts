import type { Box } from '#web/art/sheet.ts';
import { scatter } from '#web/art/svg.ts';
import { fadeAfter, mix, wave } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { HORIZON_Y, keeps, lampOf } from './shore.ts';

const LIGHTNING = { everyMs: 7300, lastsMs: 900, wander: 260 };
const BEAM = { sweep: 0.035, periodMs: 11_000 };
const OMEN = { tilesPastEdge: 1.1, scale: 0.6, sway: 0.015, periodMs: 6000 };
const RAIN = { drops: 110, patterns: 16, crossingMs: 1300, slant: 0.4, alpha: 0.26 };

/** What moves behind the figures: lightning, the leader that waits on the horizon, and the beam. */
export function drawSky(
  { paint, pictures, figures, plot, ambient, calm }: Frame,
  omenId: string | null,
): void {
  const sinceStrike = (ambient % LIGHTNING.everyMs) / LIGHTNING.lastsMs;
  if (!calm && sinceStrike < 1) {
    const shift = (scatter(Math.floor(ambient / LIGHTNING.everyMs), 1) - 0.6) * LIGHTNING.wander;
    paint.put(pictures.lightning, shift, HORIZON_Y, 1, 1, 0, fadeAfter(sinceStrike, 0.25));
  }

  const omen = omenId === null ? undefined : figures.get(omenId, false).look('omen');
  if (omen) {
    const height = OMEN.scale * (1 + OMEN.sway * wave(ambient, OMEN.periodMs));
    const waterline = omen.box.y + omen.box.height;
    paint.put(
      omen,
      plot.project(plot.cols + OMEN.tilesPastEdge, 0).x,
      HORIZON_Y + 3 - waterline * height,
      OMEN.scale,
      height,
    );
  }

  for (const keep of keeps(plot)) {
    const { x, y, scale } = lampOf(plot, keep);
    const sweep = wave(ambient, BEAM.periodMs, keep.mirror === 1 ? 0 : 0.3);
    paint.put(pictures.beam, x, y, scale * keep.mirror, scale, BEAM.sweep * sweep, 0.85 - 0.15 * sweep);
  }
}

/** It thickens towards the gates. */
export function drawRain({ paint, pictures, ambient }: Frame, view: Box): void {
  for (let drop = 0; drop < RAIN.drops; drop++) {
    const size = mix(0.7, 1.4, scatter(drop, 3));
    const crossings = (ambient * size) / RAIN.crossingMs + scatter(drop, 2);
    const fallen = (crossings % 1) * view.height;
    const start =
      Math.sqrt(scatter(drop + RAIN.drops * (Math.floor(crossings) % RAIN.patterns), 1)) *
      (view.width + view.height * RAIN.slant);
    paint.put(
      pictures.streak,
      view.x + start - fallen * RAIN.slant,
      view.y + fallen,
      size,
      size,
      0,
      RAIN.alpha,
    );
  }
}
