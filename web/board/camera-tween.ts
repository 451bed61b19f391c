import type { Camera } from './camera.ts';
import { easeOut, mix, wave } from './easing.ts';

/** A sweep along a wide field is slower than other moves, so that the eye can follow it. */
const MOVES = { cut: 0, glide: 250, sweep: 480 };
export type Move = keyof typeof MOVES;

export const SHAKE = { ms: 260, pixels: 4, acrossMs: 85, downMs: 65 };

/** Carries the camera to its target. */
export class CameraTween {
  target: Camera = { x: 0, y: 0, scale: 1 };
  private from = this.target;
  private startedAt = -Infinity;
  private ms = MOVES.glide;

  moveTo(target: Camera, now: number, move: Move): void {
    const { x, y, scale } = this.target;
    if (target.x === x && target.y === y && target.scale === scale) return;
    this.from = this.at(now);
    this.target = target;
    this.startedAt = move === 'cut' ? -Infinity : now;
    this.ms = MOVES[move];
  }

  hasArrived(now: number): boolean {
    return now - this.startedAt >= this.ms;
  }

  at(now: number, shakenAt = -Infinity): Camera {
    const share = easeOut((now - this.startedAt) / this.ms);
    const shake = Math.max(0, 1 - (now - shakenAt) / SHAKE.ms) * SHAKE.pixels;
    const { from, target } = this;
    return {
      x: mix(from.x, target.x, share) + Math.round(shake * wave(now, SHAKE.acrossMs)),
      y: mix(from.y, target.y, share) + Math.round(shake * wave(now, SHAKE.downMs)),
      scale: mix(from.scale, target.scale, share),
    };
  }
}
