import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import type { Box } from '#web/lib/art/sheet.ts';
import { place } from '#web/lib/art/svg.ts';
import { createPen, rasterise, releasePen, type Pen } from './raster.ts';
import { RectPacker } from './rect-packer.ts';

/** A baked picture: its texture covers `box`, in art units about its origin. */
export interface Stamp {
  texture: Texture;
  box: Box;
  /** Of one that is a plain block from its origin, which a 2D canvas can fill. */
  colour?: string;
}

export interface Drawing {
  markup: string;
  box: Box;
  /** Pixels a unit, as a share of the atlas's density. */
  detail?: number;
  /** A colour laid over the drawing's own pixels. */
  wash?: string;
}

export const PAGE_UPLOADER = 'atlas-page';

export class PageSource extends CanvasSource {
  declare resource: HTMLCanvasElement;
  override uploadMethodId = PAGE_UPLOADER;
  /** Around what has been drawn since the last flush. */
  changed: Rectangle | null = null;
}

interface Page {
  pen: Pen;
  source: PageSource;
  packer: RectPacker;
}

/** Clear pixels between stamps, so that smoothing does not pull in a neighbour. */
const GUTTER = 2;

export class Atlas {
  /** Pixels an art unit. */
  private readonly density: number;
  private readonly pageSize: number;
  private readonly pages: Page[] = [];
  private readonly textures: Texture[] = [];
  private destroyed = false;

  constructor(density: number, pageSize: number) {
    this.pageSize = pageSize;
    this.density = density;
  }

  /** Bakes what `paint` draws, in art units. */
  draw(box: Box, paint: (pen: Pen) => void, detail = 1): Stamp {
    const density = this.density * detail;
    const width = Math.ceil(box.width * density);
    const height = Math.ceil(box.height * density);
    const { page, x, y } = this.reserve(width, height);
    const { pen, source } = page;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    pen.setTransform(density, 0, 0, density, x - box.x * density, y - box.y * density);
    pen.beginPath();
    paint(pen);
    pen.restore();
    const frame = new Rectangle(x, y, width, height);
    source.changed = source.changed?.enlarge(frame) ?? frame.clone();
    const texture = new Texture({ source, frame });
    this.textures.push(texture);
    return { texture, box: { x: box.x, y: box.y, width: width / density, height: height / density } };
  }

  /** Bakes SVG drawings through one image. Gives none if the atlas is destroyed meanwhile. */
  async bake(drawings: readonly Drawing[], defs: string): Promise<Stamp[]> {
    const packer = new RectPacker(this.pageSize, Infinity);
    const cells = drawings.map((drawing) => {
      const density = this.density * (drawing.detail ?? 1);
      const width = Math.ceil(drawing.box.width * density);
      const height = Math.ceil(drawing.box.height * density);
      const corner = packer.take(width + GUTTER, height + GUTTER);
      if (!corner) throw new Error('A drawing is wider than an atlas page');
      return { ...drawing, ...corner, width, height, density };
    });
    const markup = cells.map(({ markup, box, x, y, width, height, density }) => {
      const drawing = place(-box.x * density, -box.y * density, markup, `scale(${density})`);
      return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${drawing}</svg>`;
    });
    const sheetBox = {
      x: 0,
      y: 0,
      width: Math.max(...cells.map(({ x, width }) => x + width)),
      height: packer.usedHeight,
    };
    const sheet = await rasterise(sheetBox, defs + markup.join(''), 1);
    const stamps = (this.destroyed ? [] : cells).map(({ box, detail, wash, x, y, width, height, density }) =>
      this.draw(
        box,
        (pen) => {
          const target = [box.x, box.y, width / density, height / density] as const;
          pen.drawImage(sheet.canvas, x, y, width, height, ...target);
          if (!wash) return;
          pen.globalCompositeOperation = 'source-atop';
          pen.fillStyle = wash;
          pen.fillRect(...target);
        },
        detail,
      ),
    );
    releasePen(sheet);
    return stamps;
  }

  /** Uploads what has changed, once a frame. */
  flush(): void {
    for (const { source } of this.pages) {
      if (source.changed) source.update();
      source.changed = null;
    }
  }

  destroy(): void {
    this.destroyed = true;
    for (const texture of this.textures.splice(0)) texture.destroy();
    for (const { source, pen } of this.pages.splice(0)) {
      source.destroy();
      releasePen(pen);
    }
  }

  private reserve(width: number, height: number): { page: Page; x: number; y: number } {
    if (Math.max(width, height) + GUTTER > this.pageSize)
      throw new Error('A stamp is larger than an atlas page');
    for (const page of this.pages) {
      const corner = page.packer.take(width + GUTTER, height + GUTTER);
      if (corner) return { page, ...corner };
    }
    const pen = createPen(this.pageSize, this.pageSize);
    const source = new PageSource({ resource: pen.canvas });
    this.pages.push({ pen, source, packer: new RectPacker(this.pageSize, this.pageSize) });
    return this.reserve(width, height);
  }
}
