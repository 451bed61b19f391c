import type { TextureSource } from 'pixi.js';
import type { Stamp } from '../bake/atlas.ts';
import { FLOATS_PER_QUAD, MOST_TEXTURES } from './quad-shader.ts';

const FIRST_QUADS = 1024;

/** Quads that one call draws. `start` and `end` count floats. */
export interface Run {
  start: number;
  end: number;
  sources: TextureSource[];
}

/** A frame's stamps, as the quad shader takes them. */
export class QuadList {
  floats = new Float32Array(FIRST_QUADS * FLOATS_PER_QUAD);
  readonly runs: Run[] = [];

  clear(): void {
    this.runs.length = 0;
  }

  add(
    { texture, box }: Stamp,
    x: number,
    y: number,
    a: number,
    b: number,
    c: number,
    d: number,
    alpha: number,
  ): void {
    if (alpha <= 0) return;
    const { source, uvs } = texture;
    const run = this.runFor(source);
    const { floats } = this;
    let at = run.end;
    floats[at++] = x + a * box.x + c * box.y;
    floats[at++] = y + b * box.x + d * box.y;
    floats[at++] = Math.min(1, alpha);
    floats[at++] = run.sources.indexOf(source);
    floats[at++] = a * box.width;
    floats[at++] = b * box.width;
    floats[at++] = c * box.height;
    floats[at++] = d * box.height;
    floats[at++] = uvs.x0;
    floats[at++] = uvs.y0;
    floats[at++] = uvs.x2;
    floats[at++] = uvs.y2;
    run.end = at;
  }

  /** A run that has the texture, and room for one more quad. */
  private runFor(source: TextureSource): Run {
    let run = this.runs[this.runs.length - 1];
    if (!run?.sources.includes(source)) {
      if (!run || run.sources.length === MOST_TEXTURES) {
        const start = run?.end ?? 0;
        this.runs.push((run = { start, end: start, sources: [] }));
      }
      run.sources.push(source);
    }
    if (run.end === this.floats.length) this.grow();
    return run;
  }

  private grow(): void {
    const floats = new Float32Array(2 * this.floats.length);
    floats.set(this.floats);
    this.floats = floats;
  }
}
