// Projectiles fly in game time, so that they pause with the battle and land with their damage.
import { PROJECTILE_SPEEDS } from '#sim/battle/index.ts';
import type { PictureName } from '../bake/pictures.ts';
import { mix } from '../easing.ts';
import type { Frame } from '../frame.ts';
import { TILE } from '../projection.ts';
import type { Point } from '../types.ts';
import { chestOf } from './bodies.ts';
import type { Fighter } from './fighter.ts';

type Projectile = keyof typeof PROJECTILE_SPEEDS;

interface Shot extends Point {
  kind: Projectile;
  source: Fighter;
  target: Fighter;
  /** Tiles. */
  flown: number;
}

/** `arc` is the height of the flight in tiles, and `spin` is radians for each tile flown. */
const LOOKS: Record<Projectile, { picture: PictureName; size: number; arc: number; spin?: number }> = {
  arrow: { picture: 'harpoon', size: 0.7, arc: 0.06 },
  bolt: { picture: 'dart', size: 0.9, arc: 0 },
  orb: { picture: 'orb', size: 0.9, arc: 0.15 },
  bomb: { picture: 'fireball', size: 0.7, arc: 0.8 },
  drone: { picture: 'tracer', size: 0.6, arc: 0 },
  boomerang: { picture: 'boomerang', size: 0.9, arc: 0.1, spin: 5 },
  enemy: { picture: 'spit', size: 0.85, arc: 0.2 },
};
const MOST_SHOTS = 60;

const gapOf = ({ x, y, target }: Shot): number => Math.hypot(target.x - x, target.y - y);

export class Shots {
  private shots: Shot[] = [];

  fire(kind: Projectile, source: Fighter, target: Fighter): void {
    if (this.shots.length < MOST_SHOTS)
      this.shots.push({ kind, source, target, x: source.x, y: source.y, flown: 0 });
  }

  advance(gameSeconds: number): void {
    this.shots = this.shots.filter((shot) => {
      const step = PROJECTILE_SPEEDS[shot.kind] * gameSeconds;
      const gap = gapOf(shot);
      if (step >= gap) return false;
      shot.x = mix(shot.x, shot.target.x, step / gap);
      shot.y = mix(shot.y, shot.target.y, step / gap);
      shot.flown += step;
      return true;
    });
  }

  draw({ paint, pictures, projection, figures }: Frame): void {
    for (const shot of this.shots) {
      const { picture, size, arc, spin = 0 } = LOOKS[shot.kind];
      const from = chestOf(projection, figures, shot.source);
      const to = chestOf(projection, figures, shot.target);
      // It starts at the muzzle, not in the chest.
      const share = mix(0.15, 1, shot.flown / (shot.flown + gapOf(shot) || 1));
      const peak = 4 * arc * TILE * from.scale;
      const angle = Math.atan2(to.y - from.y - peak * (1 - 2 * share), to.x - from.x) + spin * shot.flown;
      const y = mix(from.y, to.y, share) - peak * share * (1 - share);
      paint.put(pictures[picture], mix(from.x, to.x, share), y, from.scale * size, from.scale * size, angle);
    }
  }
}
