import { CanvasSource, Texture } from 'pixi.js';
import type { Box } from '#web/art/sheet.ts';
import type { Stamp } from '../bake/atlas.ts';
import { releasePen, type Pen } from '../bake/raster.ts';
import type { Plot } from '../plot.ts';
import { bakeWorld } from './bake-world.ts';
import { covers, planFor, type Need } from './coverage.ts';

interface Baked extends Need {
  plot: Plot;
  pen: Pen;
  stamp: Stamp;
}

function stampOf(pen: Pen, box: Box): Stamp {
  return { texture: new Texture({ source: new CanvasSource({ resource: pen.canvas }) }), box };
}

function release({ stamp, pen }: Baked): void {
  stamp.texture.destroy(true);
  releasePen(pen);
}

/** Keeps a picture of the world that covers what the camera needs, and bakes a new one when it does not. */
export class WorldLayer {
  private baked: Baked | null = null;
  private arrived: Baked | null = null;
  private baking = false;
  private destroyed = false;

  /** The best picture so far. */
  stampFor(plot: Plot, need: Need): Stamp | null {
    if (this.arrived) {
      if (this.baked) release(this.baked);
      [this.baked, this.arrived] = [this.arrived, null];
    }
    if (!this.baking && !(this.baked?.plot === plot && covers(this.baked, need)))
      void this.bake(plot, planFor(need));
    return this.baked?.stamp ?? null;
  }

  destroy(): void {
    this.destroyed = true;
    for (const baked of [this.baked, this.arrived]) if (baked) release(baked);
    this.baked = this.arrived = null;
  }

  /** A failure leaves `baking` set, so that it is reported once and not every frame. */
  private async bake(plot: Plot, { region, density }: Need): Promise<void> {
    this.baking = true;
    const pen = await bakeWorld(plot, region, density);
    this.baking = false;
    if (this.destroyed) releasePen(pen);
    else this.arrived = { plot, region, density, pen, stamp: stampOf(pen, region) };
  }
}
