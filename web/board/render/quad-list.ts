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
    let run = this.runs[this.runs.length - 1];
    let slot = run ? run.sources.indexOf(source) : -1;
    if (!run || (slot < 0 && run.sources.length === MOST_TEXTURES)) {
      const start = run?.end ?? 0;
      this.runs.push((run = { start, end: start, sources: [] }));
    }
    if (slot < 0) slot = run.sources.push(source) - 1;
    if (run.end === this.floats.length) this.grow();
    const { floats } = this;
    let at = run.end;
    floats[at++] = x + a * box.x + c * box.y;
    floats[at++] = y + b * box.x + d * box.y;
    floats[at++] = Math.min(1, alpha);
    floats[at++] = slot;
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

  private grow(): void {
    const floats = new Float32Array(2 * this.floats.length);
    floats.set(this.floats);
    this.floats = floats;
  }
}
