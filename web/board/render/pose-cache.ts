import type { Pose } from './pose.ts';

/** Copies made in one frame, so that a new scene does not stall. */
const MOST_AT_ONCE = 12;
/** A copy counts as at least this many pixels, for the bitmap that holds it. */
const LEAST_PIXELS = 1024;

export interface Copier<Image, Copy> {
  pixelsOf(image: Image, pose: Pose): number;
  make(image: Image, pose: Pose): Copy;
  release(copy: Copy): void;
}

export interface Limits {
  pixels: number;
  /** Frames between sweeps, and between those of a full cache. A sweep drops what was not used since the last. */
  sweepEvery: number;
  whenFull: number;
}

interface Entry<Copy> {
  isUsed: boolean;
  copy: Copy;
  pixels: number;
}

/** Keeps a copy of each image in its recent poses, within a budget of pixels. */
export class PoseCache<Image, Copy> {
  private readonly copier: Copier<Image, Copy>;
  private readonly entries = new Map<Image, Map<Pose, Entry<Copy>>>();
  private readonly limits: Limits;
  private pixelsLeft: number;
  private isFull = false;
  private madeThisFrame = 0;
  private frames = 0;

  constructor(copier: Copier<Image, Copy>, limits: Limits) {
    this.copier = copier;
    this.limits = limits;
    this.pixelsLeft = limits.pixels;
  }

  /** Null if there is no room or time to copy it. Drawing it as it is costs about as much. */
  find(image: Image, pose: Pose): Copy | null {
    const poses = this.entries.get(image) ?? new Map<Pose, Entry<Copy>>();
    const entry = poses.get(pose);
    if (entry) {
      entry.isUsed = true;
      return entry.copy;
    }
    if (this.madeThisFrame >= MOST_AT_ONCE) return null;
    const pixels = Math.max(LEAST_PIXELS, this.copier.pixelsOf(image, pose));
    if (pixels > this.pixelsLeft) {
      this.isFull = true;
      return null;
    }
    const copy = this.copier.make(image, pose);
    this.entries.set(image, poses.set(pose, { isUsed: true, copy, pixels }));
    this.pixelsLeft -= pixels;
    this.madeThisFrame++;
    return copy;
  }

  endFrame(): void {
    this.madeThisFrame = 0;
    if (++this.frames >= this.limits[this.isFull ? 'whenFull' : 'sweepEvery']) this.sweep();
  }

  clear(): void {
    // The first leaves all that it keeps unused.
    this.sweep();
    this.sweep();
  }

  private sweep(): void {
    this.frames = 0;
    this.isFull = false;
    for (const [image, poses] of this.entries) {
      for (const [pose, entry] of poses) {
        if (!entry.isUsed) {
          this.copier.release(entry.copy);
          this.pixelsLeft += entry.pixels;
          poses.delete(pose);
        }
        entry.isUsed = false;
      }
      if (poses.size === 0) this.entries.delete(image);
    }
  }
}
