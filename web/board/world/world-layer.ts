import { CanvasSource, Texture, type SCALE_MODE } from 'pixi.js';
import type { Box } from '#web/lib/art/sheet.ts';
import type { Stamp } from '../bake/atlas.ts';
import { createPen, grow, releasePen, type Pen } from '../bake/raster.ts';
import type { Retries } from '../bake/retries.ts';
import { viewOf, type Camera, type Size } from '../camera.ts';
import { SHAKE } from '../camera-tween.ts';
import type { BoardProjection } from '../projection.ts';
import { bakeWorld } from './bake-world.ts';
import { covers, planFor, type Need } from './coverage.ts';
import { SKETCH_DENSITY, sketchWorld } from './sketch-world.ts';

const SKETCH_AFTER_MS = 1500;

export interface Picture extends Stamp {
  pen: Pen;
}

interface Baked extends Need, Picture {
  key: string;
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

  /** The best picture of this projection so far: a sketch if the real one is late. */
  whole(projection: BoardProjection, need: Need, now: number): Picture | null {
    const baked = this.baked?.key === projection.key ? this.baked : null;
    if (this.bakingSince === null) {
      if (baked && covers(baked, need)) return baked;
      this.bakingSince = now;
      void this.retries.run(() => this.bake(projection, planFor(need)));
    } else if (!baked && now - this.bakingSince > SKETCH_AFTER_MS) {
      const { region } = planFor(need);
      const sketch = pictureOf(sketchWorld(projection, region), region, 'linear');
      this.replace({ key: projection.key, region, density: SKETCH_DENSITY, ...sketch });
      return this.baked;
    }
    return baked;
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
    this.replace(null);
    this.releaseRetired();
  }

  private replace(baked: Baked | null): void {
    for (const picture of [this.baked, this.cropped]) if (picture) this.retired.push(picture);
    this.baked = baked;
    this.cropped = null;
  }

  private async bake(projection: BoardProjection, { region, density }: Need): Promise<void> {
    if (this.destroyed) return;
    const pen = await bakeWorld(projection, region, density);
    this.bakingSince = null;
    if (this.destroyed) releasePen(pen);
    else this.replace({ key: projection.key, region, density, ...pictureOf(pen, region, 'linear') });
  }
}
