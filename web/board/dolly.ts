import type { Camera } from './camera.ts';
import { easeOut, mix, wave } from './easing.ts';

const MOVE_MS = 250;
export const SHAKE = { ms: 260, pixels: 4, acrossMs: 85, downMs: 65 };

/** Carries the camera to its target. */
export class Dolly {
  target: Camera = { x: 0, y: 0, scale: 1 };
  private from = this.target;
  private startedAt = -Infinity;

  moveTo(target: Camera, now: number, cut: boolean): void {
    const { x, y, scale } = this.target;
    if (target.x === x && target.y === y && target.scale === scale) return;
    this.from = this.at(now);
    this.target = target;
    this.startedAt = cut ? -Infinity : now;
  }

  hasArrived(now: number): boolean {
    return now - this.startedAt >= MOVE_MS;
  }

  at(now: number, shakenAt = -Infinity): Camera {
    const share = easeOut((now - this.startedAt) / MOVE_MS);
    const shake = Math.max(0, 1 - (now - shakenAt) / SHAKE.ms) * SHAKE.pixels;
    const { from, target } = this;
    return {
      x: mix(from.x, target.x, share) + Math.round(shake * wave(now, SHAKE.acrossMs)),
      y: mix(from.y, target.y, share) + Math.round(shake * wave(now, SHAKE.downMs)),
      scale: mix(from.scale, target.scale, share),
    };
  }
}
