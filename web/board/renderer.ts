// Despite its name, this import removes Pixi's use of eval, which the CSP forbids.
import 'pixi.js/unsafe-eval';
import { CanvasRenderer, WebGLRenderer, type Renderer } from 'pixi.js';
import { COLOURS } from './colours.ts';

const SOFTWARE_DRIVERS = /swiftshader|llvmpipe|software|basic render/i;

/** WebGL without a GPU is several times slower than a 2D canvas, and not every browser admits to it. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const name: string = gl.getParameter(gl.RENDERER);
  // Firefox names its driver openly, and warns when asked for the extension.
  const details = name === 'WebKit WebGL' ? gl.getExtension('WEBGL_debug_renderer_info') : null;
  return !SOFTWARE_DRIVERS.test(details ? gl.getParameter(details.UNMASKED_RENDERER_WEBGL) : name);
}

export async function createRenderer(): Promise<{ renderer: Renderer; software: boolean }> {
  const software = !hasFastWebGl();
  const renderer = software ? new CanvasRenderer() : new WebGLRenderer();
  // Input belongs to the site, so Pixi's event, accessibility and DOM systems are not loaded.
  await renderer.init({ background: COLOURS.sea, antialias: false, skipExtensionImports: true });
  Object.assign(renderer.canvas.style, { display: 'block', width: '100%', height: '100%' });
  return { renderer, software };
}
