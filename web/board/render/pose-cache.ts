import type { Pose } from './pose.ts';

/** A pose that is seen only once is not worth a copy. */
const SIGHTINGS = 2;
/** Copies made in one frame, so that a new scene does not stall. */
const MOST_AT_ONCE = 12;
/** A copy counts as at least this many pixels, for the canvas that holds it. */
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
  sightings: number;
  isUsed: boolean;
  copy: Copy | null;
  pixels: number;
}

/** Keeps a copy of each image in the poses that recur, within a budget of pixels. */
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

  /** Null for a pose that has no copy yet. */
  find(image: Image, pose: Pose): Copy | null {
    let poses = this.entries.get(image);
    if (!poses) this.entries.set(image, (poses = new Map<Pose, Entry<Copy>>()));
    let entry = poses.get(pose);
    if (!entry) poses.set(pose, (entry = { sightings: 0, isUsed: true, copy: null, pixels: 0 }));
    entry.isUsed = true;
    if (entry.copy || ++entry.sightings < SIGHTINGS || this.madeThisFrame >= MOST_AT_ONCE) return entry.copy;
    const pixels = Math.max(LEAST_PIXELS, this.copier.pixelsOf(image, pose));
    if (pixels > this.pixelsLeft) {
      this.isFull = true;
      return null;
    }
    entry.copy = this.copier.make(image, pose);
    entry.pixels = pixels;
    this.pixelsLeft -= pixels;
    this.madeThisFrame++;
    return entry.copy;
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
          if (entry.copy) this.copier.release(entry.copy);
          this.pixelsLeft += entry.pixels;
          poses.delete(pose);
        }
        entry.isUsed = false;
      }
      if (poses.size === 0) this.entries.delete(image);
    }
  }
}
