// The lines of a selected unit. A whole one leads to a sight on each target, and arrowheads come from each attacker.
import { COLOURS } from '../colours.ts';
import { mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { chestOf } from './bodies.ts';
import type { Engaged } from './engagements.ts';
import type { Fighter } from './fighter.ts';

/** Art units. */
const ARROWS = { pitch: 24, most: 12, drop: 14 };
const ARROW_MS = 500;
/** Of each kind. More would only be a blot. */
const MOST_LINKS = 8;

export function drawLinks(frame: Frame, unit: Fighter, { targets, attackers }: Engaged): void {
  const { paint, badges, projection, figures, ambient, signScale } = frame;
  const chest = chestOf(projection, figures, unit);
  const size = chest.scale * signScale;
  for (const target of targets.slice(0, MOST_LINKS)) {
    const to = chestOf(projection, figures, target);
    const colour = target.isEnemy === unit.isEnemy ? COLOURS.allyHp : COLOURS.lamp;
    paint.line(badges.cord(colour), chest, to, size, 1);
    paint.at(badges.sight(colour), to, 0, 0, signScale);
  }
  for (const attacker of attackers.slice(0, MOST_LINKS)) {
    const from = chestOf(projection, figures, attacker);
    const [dx, dy] = [chest.x - from.x, chest.y - from.y];
    const count = Math.min(ARROWS.most, Math.ceil(Math.hypot(dx, dy) / (ARROWS.pitch * size)));
    for (let index = 0; index < count; index++) {
      const share = (index + ((ambient / ARROW_MS) % 1)) / count;
      // Lower, so that both lines show between two who fight each other.
      const y = mix(from.y, chest.y, share) + ARROWS.drop * size;
      paint.put(badges.arrowhead(), mix(from.x, chest.x, share), y, size, size, Math.atan2(dy, dx));
    }
  }
}
