import type { WebGlSurface } from './webgl-surface.ts';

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

/** Pixi's renderer outweighs the rest of the board, so a browser that would not use it does not fetch it. */
export async function loadWebGl(): Promise<typeof WebGlSurface | null> {
  return hasFastWebGl() ? (await import('./webgl-surface.ts')).WebGlSurface : null;
}
