import { Container, Sprite, Texture } from 'pixi.js';
import type { Stamp } from '../bake/atlas.ts';
import type { Patch, Place, BoardProjection } from '../projection.ts';
import type { Point } from '../types.ts';

/** Draws stamps back to front, afresh each frame, on a pool of sprites. No tint, mask or filter is used. */
export class SpriteBatch {
  readonly root = new Container({ eventMode: 'none' });
  private readonly sprites: Sprite[] = [];
  private used = 0;

  /** `angle` is in radians. */
  put(stamp: Stamp, x: number, y: number, scaleX: number, scaleY = scaleX, angle = 0, alpha = 1): void {
    this.next(stamp, x, y, scaleX, scaleY, angle, alpha);
  }

  /** At an offset in art units from a place, and at its scale. */
  at(stamp: Stamp, place: Place, dx = 0, dy = 0, size = 1, alpha = 1): void {
    const { x, y, scale } = place;
    this.put(stamp, x + dx * scale, y + dy * scale, scale * size, scale * size, 0, alpha);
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
    this.put(
      stamp,
      x + left * scale,
      y + top * scale,
      (width * scale) / stamp.box.width,
      (height * scale) / stamp.box.height,
    );
  }

  line(stamp: Stamp, from: Point, to: Point, thickness: number, alpha: number): void {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    this.put(
      stamp,
      from.x,
      from.y,
      Math.hypot(dx, dy) / stamp.box.width,
      thickness,
      Math.atan2(dy, dx),
      alpha,
    );
  }

  /** Laid on the ground over a tile or pad. */
  flat(stamp: Stamp, projection: BoardProjection, patch: Patch, alpha = 1): void {
    const { x, y, scaleX, scaleY, shear } = projection.flatten(patch);
    this.next(stamp, x, y, scaleX, Math.hypot(shear, scaleY), 0, alpha).skew.x = Math.atan2(shear, scaleY);
  }

  /** Turned by `angle` while it lies on the ground, where depth shrinks to `flatness`. */
  spin(stamp: Stamp, { x, y, scale }: Place, size: number, flatness: number, angle: number, alpha = 1): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    const across = Math.hypot(cos, sin * flatness);
    const down = Math.hypot(sin, cos * flatness);
    const { skew } = this.next(stamp, x, y, scale * size * across, scale * size * down, 0, alpha);
    skew.set(Math.atan2(-sin, cos * flatness), Math.atan2(sin * flatness, cos));
  }

  /** Hides the sprites that this frame did not use, and starts the next. */
  finish(): void {
    for (let index = this.used; index < this.sprites.length; index++) {
      const sprite = this.sprites[index];
      if (!sprite?.visible) break;
      sprite.visible = false;
      sprite.texture = Texture.EMPTY;
    }
    this.used = 0;
  }

  private next(
    { texture, box }: Stamp,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    angle: number,
    alpha: number,
  ): Sprite {
    const sprite = (this.sprites[this.used++] ??= this.root.addChild(new Sprite()));
    sprite.visible = true;
    sprite.texture = texture;
    sprite.anchor.set(-box.x / box.width, -box.y / box.height);
    sprite.position.set(x, y);
    sprite.scale.set((scaleX * box.width) / texture.width, (scaleY * box.height) / texture.height);
    sprite.rotation = angle;
    sprite.skew.set(0, 0);
    sprite.alpha = alpha;
    return sprite;
  }
}
