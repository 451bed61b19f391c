// Zones, pools, mines, barriers and portals. A snapshot holds all of each, so a late viewer sees them too.
import type { MarkFrame } from '#sim/battle/index.ts';
import { COLOURS } from '../colours.ts';
import { clamp01, easeOut, mix } from '../easing.ts';
import type { Frame, Standing } from '../frame.ts';
import { TILE } from '../projection.ts';

/** Art units: the radius at which a zone is drawn on its sheet. */
const ZONE_RADIUS = 50;
/** Game seconds. */
const FADE = { in: 0.3, out: 0.5 };
const TURN_MS = { vortex: 1800, portal: 1400 };
const PORTAL_SIZE = 0.9;
const HOSTILE_RIM_ALPHA = 0.7;

/** Draws a mark that lies flat, and adds one that is upright to `standing`. An enemy's zone has a pink rim. */
export function drawMark(
  { paint, pictures, badges, projection, ambient }: Frame,
  [, look, col, row, radius, endsAt, startsAt]: MarkFrame,
  { gt, hostile }: { gt: number; hostile: boolean },
  standing: Standing[],
): void {
  const place = projection.foot(row, col);
  const flatness = projection.rowDepth / TILE;
  const alpha = clamp01((endsAt - gt) / FADE.out);
  const grown = mix(0.4, 1, easeOut((gt - startsAt) / FADE.in));
  const turn = (ms: number): number => (ambient / ms) * 2 * Math.PI;
  switch (look) {
    case 'mine':
      return paint.at(pictures.mine, place, 0, 0, grown, alpha);
    case 'barrier':
      standing.push({ depth: place.y, draw: () => paint.at(pictures.barrier, place, 0, 0, grown, alpha) });
      return;
    case 'portal':
      return paint.spin(pictures.whirl, place, PORTAL_SIZE * grown, flatness, turn(TURN_MS.portal), alpha);
    default: {
      const size = (grown * radius * TILE) / ZONE_RADIUS;
      const angle = look === 'vortex' ? turn(TURN_MS.vortex) : 0;
      paint.spin(pictures[`area-${look}`], place, size, flatness, angle, alpha);
      if (hostile)
        paint.spin(badges.shock(COLOURS.abyss), place, size, flatness, 0, alpha * HOSTILE_RIM_ALPHA);
    }
  }
}
