import { terrain } from '#web/lib/art/coast.ts';
import { place } from '#web/lib/art/svg.ts';
import type { Patch, BoardProjection } from '../projection.ts';

export type Corner = readonly [x: number, y: number, z: number];

/** SVG markup for things in board space. */
export class Strokes {
  private readonly projection: BoardProjection;

  constructor(projection: BoardProjection) {
    this.projection = projection;
  }

  upright(markup: string, x: number, y: number, z = 0, size = 1): string {
    const at = this.projection.project(x, y, z);
    return place(at.x, at.y, markup, `scale(${at.scale * size})`);
  }

  prop(id: string, x: number, y: number, z = 0, size = 1): string {
    return this.upright(terrain(`prop-${id}`), x, y, z, size);
  }

  /** A wall one tile wide that faces the viewer, from its top left corner. */
  face(id: string, x: number, y: number, z: number): string {
    return this.upright(terrain(`face-${id}`), x, y, z);
  }

  flat(markup: string, patch: Patch): string {
    const { x, y, scaleX, scaleY, shear } = this.projection.flatten(patch);
    return `<g transform="matrix(${scaleX} 0 ${shear} ${scaleY} ${x} ${y})">${markup}</g>`;
  }

  point(corner: Corner): string {
    const { x, y } = this.projection.project(...corner);
    return `${x} ${y}`;
  }

  polygon(paint: string, ...corners: Corner[]): string {
    return `<polygon ${paint} points="${corners.map((corner) => this.point(corner)).join(' ')}"/>`;
  }
}
