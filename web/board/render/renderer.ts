import { CanvasSurface } from './canvas-surface.ts';
import type { Surface } from './surface.ts';
import { loadWebGl } from './webgl-loader.ts';

async function fastestSurface(tryWebGl: boolean): Promise<Surface> {
  try {
    const webGl = tryWebGl ? await loadWebGl() : null;
    if (webGl) return await webGl.create();
  } catch (error) {
    console.warn('WebGL did not start, so the board is drawn on a 2D canvas.', error);
  }
  return new CanvasSurface();
}

export async function createSurface(tryWebGl: boolean): Promise<Surface> {
  const surface = await fastestSurface(tryWebGl);
  Object.assign(surface.canvas.style, { display: 'block', width: '100%', height: '100%' });
  return surface;
}
