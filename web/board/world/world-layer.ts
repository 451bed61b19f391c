import { CanvasSource, Texture, type SCALE_MODE } from 'pixi.js';
import type { Box } from '#web/lib/art/sheet.ts';
import type { Stamp } from '../bake/atlas.ts';
import { createPen, grow, releasePen, type Pen } from '../bake/raster.ts';
import type { Retries } from '../bake/retries.ts';
import { viewOf, type Camera, type Size } from '../camera.ts';
import { SHAKE } from '../camera-tween.ts';
import type { BoardProjection } from '../projection.ts';
import { bakeWorld } from './bake-world.ts';
import { contains, covers, planFor, type Need } from './coverage.ts';
import { sketchWorld } from './sketch-world.ts';
import { stretchWorld } from './stretch-world.ts';

const SKETCH_AFTER_MS = 1500;

export interface Picture extends Stamp {
  pen: Pen;
}

interface Baked extends Need, Picture {
  key: string;
  /** It is a sketch, or an older picture drawn out. */
  standsIn: boolean;
}

function pictureOf(pen: Pen, box: Box, scaleMode: SCALE_MODE): Picture {
  return {
    pen,
    box,
    texture: new Texture({ source: new CanvasSource({ resource: pen.canvas, scaleMode }) }),
  };
}

const sameBox = (a: Box, b: Box): boolean =>
  a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;

/** Keeps a picture of the world that covers what the camera needs, and bakes a new one when it does not. */
export class WorldLayer {
  private baked: Baked | null = null;
  private spare: Baked | null = null;
  private cropped: Picture | null = null;
  /** A sprite may still show these until the next frame is painted. */
  private readonly retired: Picture[] = [];
  private readonly retries: Retries;
  /** When the bake under way began, retries included. */
  private bakingSince: number | null = null;
  private destroyed = false;

  constructor(retries: Retries) {
    this.retries = retries;
  }

  /** The best picture of this projection so far: a stand-in if the real one is late. */
  whole(projection: BoardProjection, need: Need, now: number): Picture | null {
    if (this.spare?.key === projection.key) {
      if (this.baked?.key === projection.key) this.retire(this.spare);
      else this.replace(this.spare);
      this.spare = null;
    }
    const baked = this.baked?.key === projection.key ? this.baked : null;
    if (baked && !baked.standsIn && covers(baked, need)) return baked;
    if (this.bakingSince === null) this.bake(projection, need, now, (fresh) => this.replace(fresh));
    const isShort = baked
      ? !contains(baked.region, need.region)
      : now - (this.bakingSince ?? now) > SKETCH_AFTER_MS;
    if (!isShort) return baked;
    const plan = planFor(need);
    const pen = baked ? stretchWorld(baked.pen, baked.box, plan) : sketchWorld(projection, plan.region);
    this.replace({ ...plan, ...pictureOf(pen, plan.region, 'linear'), key: projection.key, standsIn: true });
    return this.baked;
  }

  /** Bakes the picture that comes next, once the one on screen is done, so that its scene opens at once. */
  prepare(projection: BoardProjection, need: Need, now: number): void {
    if (this.bakingSince !== null || [this.baked?.key, this.spare?.key].includes(projection.key)) return;
    this.bake(projection, need, now, (fresh) => {
      this.retire(this.spare);
      this.spare = fresh;
    });
  }

  /** One view, pixel for pixel, with room to shake. Without a GPU, copying it is far cheaper than scaling. */
  crop(camera: Camera, screen: Size, resolution: number): Picture | null {
    const view = grow(viewOf(camera, screen), SHAKE.pixels / camera.scale);
    const width = Math.round(view.width * camera.scale * resolution);
    const height = Math.round(view.height * camera.scale * resolution);
    const { baked, cropped } = this;
    if (!baked || (cropped && sameBox(cropped.box, view) && cropped.pen.canvas.width === width))
      return cropped;
    if (cropped) this.retired.push(cropped);
    const pen = createPen(width, height);
    pen.scale(width / view.width, height / view.height);
    const { region } = baked;
    pen.drawImage(baked.pen.canvas, region.x - view.x, region.y - view.y, region.width, region.height);
    return (this.cropped = pictureOf(pen, view, 'nearest'));
  }

  /** Call it after a frame. */
  releaseRetired(): void {
    for (const { texture, pen } of this.retired.splice(0)) {
      texture.destroy(true);
      releasePen(pen);
    }
  }

  destroy(): void {
    this.destroyed = true;
    this.retire(this.spare);
    this.replace(null);
    this.releaseRetired();
  }

  private retire(picture: Picture | null): void {
    if (picture) this.retired.push(picture);
  }

  private replace(baked: Baked | null): void {
    this.retire(this.baked);
    this.retire(this.cropped);
    this.baked = baked;
    this.cropped = null;
  }

  private bake(projection: BoardProjection, need: Need, now: number, keep: (fresh: Baked) => void): void {
    const plan = planFor(need);
    this.bakingSince = now;
    void this.retries.run(async () => {
      if (this.destroyed) return;
      const pen = await bakeWorld(projection, plan.region, plan.density);
      this.bakingSince = null;
      if (this.destroyed) releasePen(pen);
      else keep({ ...plan, ...pictureOf(pen, plan.region, 'linear'), key: projection.key, standsIn: false });
    });
  }
}
