// Despite its name, this import removes Pixi's use of eval, which the CSP forbids.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, WebGLRenderer, type Renderer } from 'pixi.js';
import { COLOURS } from '../colours.ts';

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

export interface Surface {
  renderer: Renderer;
  /** It is a 2D canvas. */
  software: boolean;
}

async function start(renderer: Renderer): Promise<Renderer> {
  // Input belongs to the site, so Pixi's event, accessibility and DOM systems are not loaded.
  await renderer.init({ background: COLOURS.sea, antialias: false, skipExtensionImports: true });
  Object.assign(renderer.canvas.style, { display: 'block', width: '100%', height: '100%' });
  return renderer;
}

export async function createSurface(tryWebGl: boolean): Promise<Surface> {
  try {
    if (tryWebGl && hasFastWebGl()) return { renderer: await start(new WebGLRenderer()), software: false };
  } catch (error) {
    console.warn('WebGL did not start, so the board is drawn on a 2D canvas.', error);
  }
  return { renderer: await start(new CanvasRenderer()), software: true };
}
