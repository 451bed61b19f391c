import type { Assembly } from '../bake/assemblies.ts';
import type { Stamp } from '../bake/atlas.ts';
import type { Camera, Size } from '../camera.ts';

/** A canvas that shows stamps, back to front, in world pixels. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** It is a 2D canvas. */
  readonly software: boolean;
  /** Canvas pixels for a CSS pixel. */
  readonly resolution: number;
  resize(screen: Size, resolution: number): void;
  /** Starts a frame with open sea. */
  begin(camera: Camera): void;
  /** A surface may round its place to a pixel, and its size and angle about as finely. `angle` is in radians. */
  put(stamp: Stamp, x: number, y: number, scaleX: number, scaleY: number, angle: number, alpha: number): void;
  /** Only a surface that gains by drawing several stamps as one has it. */
  putWhole?(assembly: Assembly, x: number, y: number, scaleX: number, scaleY: number): void;
  /** For what must meet its neighbours exactly. `a` to `d` are a matrix, in the order of `setTransform`. */
  lay(stamp: Stamp, x: number, y: number, a: number, b: number, c: number, d: number, alpha: number): void;
  end(): void;
  destroy(): void;
}
