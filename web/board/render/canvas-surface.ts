import type { Assembly } from '../bake/assemblies.ts';
import type { Stamp } from '../bake/atlas.ts';
import { releasePen, type Pen } from '../bake/raster.ts';
import type { Camera, Size } from '../camera.ts';
import { COLOURS } from '../colours.ts';
import { boundsOf, matrixOf, poseOf, type Pose } from './pose.ts';
import { PoseCache, type Copier, type Limits } from './pose-cache.ts';
import type { Surface } from './surface.ts';

/** Together at most 64 MB. */
const COPIES: Limits = { pixels: 14_000_000, sweepEvery: 600, whenFull: 90 };
/** What is vast, such as the lighthouse's beam, moves slowly, and would crowd out all else if its past poses were kept. */
const VAST_COPIES: Limits = { pixels: 2_000_000, sweepEvery: 8, whenFull: 8 };
/** Square world pixels. */
const VAST = 50_000;

/** A stamp in one pose, pixel for pixel. Its corner is at `x` and `y` from the stamp's origin. */
interface Copy {
  image: ImageBitmap;
  x: number;
  y: number;
}

type AnyPen = Pen | OffscreenCanvasRenderingContext2D;

function drawStamp(pen: AnyPen, { texture: { source, frame }, box }: Stamp): void {
  const image: HTMLCanvasElement = source.resource;
  pen.drawImage(image, frame.x, frame.y, frame.width, frame.height, box.x, box.y, box.width, box.height);
}

/** It leaves the pen's transform changed. */
function drawPosed(pen: AnyPen, image: Stamp | Assembly, pose: Pose, left: number, top: number): void {
  const matrix = matrixOf(pose);
  pen.setTransform(...matrix, left, top);
  if (!('parts' in image)) return drawStamp(pen, image);
  for (const { stamp, x, y, turn } of image.parts) {
    pen.setTransform(...matrix, left, top);
    pen.transform(...turn, x, y);
    drawStamp(pen, stamp);
  }
}

function pixelsOf({ box }: Stamp | Assembly, pose: Pose): number {
  const { width, height } = boundsOf(box, matrixOf(pose));
  return width * height;
}

/** Copies are bitmaps from one canvas, since a canvas for each would cost more to make than to draw on. */
function createCopier(): Copier<Stamp | Assembly, Copy> {
  const canvas = new OffscreenCanvas(1, 1);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The browser gave no 2D canvas');
  return {
    pixelsOf,
    make(image, pose) {
      const { x, y, width, height } = boundsOf(image.box, matrixOf(pose));
      Object.assign(canvas, { width, height });
      drawPosed(pen, image, pose, -x, -y);
      return { image: canvas.transferToImageBitmap(), x, y };
    },
    release: ({ image }) => image.close(),
  };
}

/** Without a GPU, scaling a picture costs 4 times as much as copying it, and turning it 10 times. So it copies. */
export class CanvasSurface implements Surface {
  readonly canvas = document.createElement('canvas');
  readonly software = true;
  resolution = 1;
  private readonly pen: Pen;
  private readonly copier = createCopier();
  private readonly copies = new PoseCache(this.copier, COPIES);
  private readonly vastCopies = new PoseCache(this.copier, VAST_COPIES);
  /** In canvas pixels. */
  private camera: Camera = { x: 0, y: 0, scale: 1 };
  private isTransformed = true;
  private alpha = NaN;

  constructor() {
    const pen = this.canvas.getContext('2d', { alpha: false });
    if (!pen) throw new Error('The browser gave no 2D canvas');
    this.pen = pen;
  }

  resize({ width, height }: Size, resolution: number): void {
    this.resolution = resolution;
    this.canvas.width = Math.round(width * resolution);
    this.canvas.height = Math.round(height * resolution);
    this.copies.clear();
    this.vastCopies.clear();
  }

  begin({ x, y, scale }: Camera): void {
    const { pen, canvas, resolution } = this;
    this.camera = { x: x * resolution, y: y * resolution, scale: scale * resolution };
    pen.resetTransform();
    this.isTransformed = false;
    pen.globalAlpha = this.alpha = 1;
    pen.fillStyle = COLOURS.sea;
    pen.fillRect(0, 0, canvas.width, canvas.height);
  }

  put(
    image: Stamp | Assembly,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    angle: number,
    alpha: number,
  ): void {
    if (alpha <= 0 || !scaleX || !scaleY) return;
    const { pen, camera } = this;
    const left = Math.round(camera.x + x * camera.scale);
    const top = Math.round(camera.y + y * camera.scale);
    const pose = poseOf(image.box, scaleX, scaleY, angle, camera.scale);
    const isVast = Math.abs(image.box.width * scaleX * image.box.height * scaleY) > VAST;
    const copy = (isVast ? this.vastCopies : this.copies).find(image, pose);
    this.fade(alpha);
    if (copy) {
      this.straighten();
      pen.drawImage(copy.image, left + copy.x, top + copy.y);
    } else {
      // Rounded as its copy will be, so that it does not jump when it gets one.
      this.isTransformed = true;
      drawPosed(pen, image, pose, left, top);
    }
  }

  putWhole(assembly: Assembly, x: number, y: number, scaleX: number, scaleY: number): void {
    this.put(assembly, x, y, scaleX, scaleY, 0, 1);
  }

  lay(stamp: Stamp, x: number, y: number, a: number, b: number, c: number, d: number, alpha: number): void {
    if (alpha <= 0) return;
    const { pen, camera } = this;
    const { scale } = camera;
    const left = camera.x + x * scale;
    const top = camera.y + y * scale;
    const { texture, box, colour } = stamp;
    this.fade(alpha);
    if (texture.source.scaleMode === 'nearest') {
      // It was made for this view, pixel for pixel.
      this.straighten();
      pen.drawImage(
        texture.source.resource,
        Math.round(left + box.x * scale),
        Math.round(top + box.y * scale),
      );
    } else if (colour && !b && !c) {
      this.straighten();
      pen.fillStyle = colour;
      pen.fillRect(left, top, a * box.width * scale, d * box.height * scale);
    } else {
      this.isTransformed = true;
      pen.setTransform(a * scale, b * scale, c * scale, d * scale, left, top);
      drawStamp(pen, stamp);
    }
  }

  end(): void {
    this.copies.endFrame();
    this.vastCopies.endFrame();
  }

  destroy(): void {
    this.copies.clear();
    this.vastCopies.clear();
    this.canvas.remove();
    releasePen(this.pen);
  }

  private straighten(): void {
    if (this.isTransformed) this.pen.resetTransform();
    this.isTransformed = false;
  }

  private fade(alpha: number): void {
    // A canvas ignores a value over 1.
    if (alpha !== this.alpha) this.pen.globalAlpha = Math.min(1, (this.alpha = alpha));
  }
}
