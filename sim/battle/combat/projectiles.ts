import { land, type Strike } from './attacks.ts';
import { lengthOf } from '../movement/cells.ts';
import type { Field } from '../field.ts';
import { TICKS_PER_SECOND } from '../spec.ts';
import { EPSILON } from '../tick/time.ts';
import type { Unit } from '../units/unit.ts';

export class Projectile {
  readonly strike: Strike;
  /** Null once it has left the field, even if it comes back. */
  target: Unit | null;
  readonly targetArrivals: number;
  /** Tiles per second. */
  readonly speed: number;
  x = 0;
  y = 0;
  aimX = 0;
  aimY = 0;

  constructor(strike: Strike, target: Unit, speed: number) {
    this.strike = strike;
    this.target = target;
    this.targetArrivals = target.arrivals;
    this.speed = speed;
    this.x = strike.attacker.x;
    this.y = strike.attacker.y;
    this.aimX = target.x;
    this.aimY = target.y;
  }
}

export function launch(strike: Strike, target: Unit, speed: number): void {
  target.field.projectiles.push(new Projectile(strike, target, speed));
}

export function stepProjectiles({ projectiles }: Field): void {
  let kept = 0;
  for (let index = 0; index < projectiles.length; index++) {
    const projectile = projectiles[index] as Projectile;
    if (fly(projectile)) projectiles[kept++] = projectile;
  }
  while (projectiles.length > kept) projectiles.pop();
}

/** False once it has landed or vanished. */
function fly(shot: Projectile): boolean {
  const { target } = shot;
  if (target?.alive && target.arrivals === shot.targetArrivals && (target.isAlly || !target.hidden)) {
    shot.aimX = target.x;
    shot.aimY = target.y;
  } else if (shot.strike.attack.splash) {
    shot.target = null;
  } else {
    return false;
  }
  const tilesPerTick = shot.speed / TICKS_PER_SECOND;
  const dx = shot.aimX - shot.x;
  const dy = shot.aimY - shot.y;
  const distance = lengthOf(dx, dy);
  if (distance <= tilesPerTick + EPSILON) {
    shot.x = shot.aimX;
    shot.y = shot.aimY;
    land(shot.strike, shot.target, shot);
    return false;
  }
  shot.x += (dx * tilesPerTick) / distance;
  shot.y += (dy * tilesPerTick) / distance;
  return true;
}
