import { CanvasSource, Texture } from 'pixi.js';
import { inMask } from '#sim/battle/index.ts';
import { createPen, releasePen } from '../bake/raster.ts';
import type { BoardProjection } from '../projection.ts';
import type { Picture } from '../world/world-layer.ts';
import { lampFeet } from './lamps.ts';
import { glow, lightMap, type Lighting } from './light-map.ts';

const WARMTH = { rgb: '255 176 72', lamp: 0.75, tile: 0.2 };

/**
 * The picture of the world by night. It is painted again only when the light or the day's picture changes, and
 * is drawn in that picture's place, so a frame costs what it does by day.
 */
export class NightLayer {
  private shown: { day: Picture; key: string; night: Picture } | null = null;
  /** A sprite may still show these until the next frame is painted. */
  private readonly retired: Picture[] = [];

  darken(day: Picture, projection: BoardProjection, lighting: Lighting): Picture {
    const key = [projection.kind, lighting.lit, lighting.explored].join();
    if (this.shown?.day !== day) this.clear();
    else if (this.shown.key === key) return this.shown.night;
    const night = this.shown?.night ?? blankLike(day);
    paint(night, day, projection, lighting);
    night.texture.source.update();
    this.shown = { day, key, night };
    return night;
  }

  clear(): void {
    if (this.shown) this.retired.push(this.shown.night);
    this.shown = null;
  }

  /** Call it after a frame. */
  releaseRetired(): void {
    for (const { texture, pen } of this.retired.splice(0)) {
      texture.destroy(true);
      releasePen(pen);
    }
  }
}

function blankLike({ pen: { canvas }, box, texture }: Picture): Picture {
  const pen = createPen(canvas.width, canvas.height);
  const source = new CanvasSource({ resource: pen.canvas, scaleMode: texture.source.scaleMode });
  return { pen, box, texture: new Texture({ source }) };
}

function paint({ pen, box }: Picture, day: Picture, projection: BoardProjection, lighting: Lighting): void {
  pen.drawImage(day.pen.canvas, 0, 0);
  pen.save();
  pen.scale(pen.canvas.width / box.width, pen.canvas.height / box.height);
  pen.translate(-box.x, -box.y);
  const map = lightMap(projection, box, lighting);
  pen.globalCompositeOperation = 'multiply';
  pen.drawImage(map.canvas, box.x, box.y, box.width, box.height);
  releasePen(map);
  // By day the gates' end is cold and dim. Light that reaches it must still look like light.
  pen.globalCompositeOperation = 'screen';
  for (const tile of projection.tiles()) {
    if (!inMask(lighting.lit, tile)) continue;
    const { x, y, z } = projection.tilePatch(tile);
    glow(pen, projection.project(x + 0.5, y + 0.5, z), 105, 68, WARMTH.rgb, WARMTH.tile * Math.min(1, x / 6));
  }
  pen.globalCompositeOperation = 'overlay';
  for (const lamp of lampFeet(projection)) glow(pen, lamp, 150, 96, WARMTH.rgb, WARMTH.lamp);
  pen.restore();
}
