import type { Joint } from '#web/lib/art/rig-types.ts';
import type { Assembly } from '../bake/assemblies.ts';
import type { Stamp } from '../bake/atlas.ts';
import type { Patch, Place, BoardProjection } from '../projection.ts';
import type { Point } from '../types.ts';
import type { Surface } from './surface.ts';

const RADIANS = Math.PI / 180;

/** The ways to draw a stamp. A frame is drawn afresh, back to front, with no tint, mask or filter. */
export class SpriteBatch {
  private readonly surface: Surface;

  constructor(surface: Surface) {
    this.surface = surface;
  }

  get takesAssemblies(): boolean {
    return this.surface.putWhole !== undefined;
  }

  whole(assembly: Assembly, x: number, y: number, scaleX: number, scaleY: number): void {
    this.surface.putWhole?.(assembly, x, y, scaleX, scaleY);
  }

  /** A jointed figure: each pass has a stamp for each joint. `scaleX` is `scaleY`, or its negative for a mirror image. */
  pieces(
    passes: readonly Stamp[][],
    joints: readonly Joint[],
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
  ): void {
    const turn = Math.sign(scaleX) * RADIANS;
    for (const stamps of passes) {
      for (let index = 0; index < stamps.length; index++) {
        const stamp = stamps[index];
        const joint = joints[index];
        if (stamp && joint)
          this.surface.put(
            stamp,
            x + joint.x * scaleX,
            y + joint.y * scaleY,
            scaleX,
            scaleY,
            joint.angle * turn,
            1,
          );
      }
    }
  }

  /** `angle` is in radians. */
  put(stamp: Stamp, x: number, y: number, scaleX: number, scaleY = scaleX, angle = 0, alpha = 1): void {
    this.surface.put(stamp, x, y, scaleX, scaleY, angle, alpha);
  }

  /** At an offset in art units from a place, and at its scale. */
  at(stamp: Stamp, place: Place, dx = 0, dy = 0, size = 1, alpha = 1): void {
    const { x, y, scale } = place;
    this.put(stamp, x + dx * scale, y + dy * scale, scale * size, scale * size, 0, alpha);
  }

  /** A picture whose box is in world pixels. */
  backdrop(stamp: Stamp): void {
    this.surface.lay(stamp, 0, 0, 1, 0, 0, 1, 1);
  }

  /** Stretched over a rectangle in art units from a place. */
  block(
    stamp: Stamp,
    { x, y, scale }: Place,
    left: number,
    top: number,
    width: number,
    height: number,
  ): void {
    if (width <= 0) return;
    const across = (width * scale) / stamp.box.width;
    const down = (height * scale) / stamp.box.height;
    this.surface.lay(stamp, x + left * scale, y + top * scale, across, 0, 0, down, 1);
  }

  line(stamp: Stamp, from: Point, to: Point, thickness: number, alpha: number): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const length = Math.hypot(dx, dy);
    if (length === 0) return;
    const { width } = stamp.box;
    const side = thickness / length;
    this.surface.lay(stamp, from.x, from.y, dx / width, dy / width, -dy * side, dx * side, alpha);
  }

  /** Laid on the ground over a tile or pad. */
  flat(stamp: Stamp, projection: BoardProjection, patch: Patch, alpha = 1): void {
    const { x, y, scaleX, scaleY, shear } = projection.flatten(patch);
    this.surface.lay(stamp, x, y, scaleX, 0, shear, scaleY, alpha);
  }

  /** Turned by `angle` while it lies on the ground, where depth shrinks to `flatness`. */
  spin(stamp: Stamp, { x, y, scale }: Place, size: number, flatness: number, angle: number, alpha = 1): void {
    const cos = Math.cos(angle) * scale * size;
    const sin = Math.sin(angle) * scale * size;
    this.surface.lay(stamp, x, y, cos, sin * flatness, -sin, cos * flatness, alpha);
  }
}
