import { CanvasSurface } from './canvas-surface.ts';
import type { Surface } from './surface.ts';
import { WebGlSurface } from './webgl-surface.ts';

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|software|basic render/i;

/** WebGL without a GPU is several times slower than a 2D canvas, and not every browser admits to it. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox names its driver openly, and warns when asked for the extension.
  const details = name === 'WebKit WebGL' ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  const driver: string = details ? gl.getParameter(details.UNMASKED_RENDERER_WEBGL) : name;
  // A page may hold only a few contexts, and the browser ends the oldest to make room.
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_DRIVERS.test(driver);
}

async function fastestSurface(tryWebGl: boolean): Promise<Surface> {
  try {
    if (tryWebGl && hasFastWebGl()) return await WebGlSurface.create();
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
