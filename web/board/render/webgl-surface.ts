// Despite its name, this import removes Pixi's use of eval, which the CSP forbids.
import 'pixi.js/unsafe-eval';
import { extensions, RenderContainer, State, Ticker, WebGLRenderer } from 'pixi.js';
import type { Stamp } from '../bake/atlas.ts';
import type { Camera, Size } from '../camera.ts';
import { COLOURS } from '../colours.ts';
import { pageUploader } from './page-uploader.ts';
import { QuadList } from './quad-list.ts';
import { createQuadShader, FLOATS_PER_QUAD } from './quad-shader.ts';
import type { Surface } from './surface.ts';

extensions.add(pageUploader);

/** Every stamp changes every frame, so a list of quads costs far less than a Pixi sprite for each. */
export class WebGlSurface implements Surface {
  readonly software = false;
  private readonly renderer: WebGLRenderer;
  private readonly list = new QuadList();
  private readonly program = createQuadShader();
  private readonly state = State.for2d();
  private readonly root = new RenderContainer(() => this.drawRuns());

  static async create(): Promise<WebGlSurface> {
    const renderer = new WebGLRenderer();
    // Input belongs to the site, so Pixi's event, accessibility and DOM systems are not loaded.
    await renderer.init({ background: COLOURS.sea, antialias: false, skipExtensionImports: true });
    // It would ask for every frame of the screen, even at rest, to collect textures that the board frees itself.
    Ticker.system.stop();
    return new WebGlSurface(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  get resolution(): number {
    return this.renderer.resolution;
  }

  resize({ width, height }: Size, resolution: number): void {
    this.renderer.resize(width, height, resolution);
  }

  begin({ x, y, scale }: Camera): void {
    const { width, height } = this.renderer.screen;
    this.program.view.set([
      (2 * x) / width - 1,
      1 - (2 * y) / height,
      (2 * scale) / width,
      (-2 * scale) / height,
    ]);
    this.list.clear();
  }

  put(
    stamp: Stamp,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    angle: number,
    alpha: number,
  ): void {
    const cos = angle ? Math.cos(angle) : 1;
    const sin = angle ? Math.sin(angle) : 0;
    this.list.add(stamp, x, y, cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, alpha);
  }

  lay(stamp: Stamp, x: number, y: number, a: number, b: number, c: number, d: number, alpha: number): void {
    this.list.add(stamp, x, y, a, b, c, d, alpha);
  }

  end(): void {
    this.renderer.render(this.root);
  }

  destroy(): void {
    this.root.destroy();
    this.program.geometry.destroy(true);
    this.program.shader.destroy();
    this.renderer.destroy({ removeView: true });
  }

  private drawRuns(): void {
    const { renderer, list, state } = this;
    const { shader, geometry, quads } = this.program;
    for (const { start, end, sources } of list.runs) {
      quads.setDataWithSize(list.floats.subarray(start), end - start, true);
      sources.forEach((source, slot) => renderer.texture.bind(source, slot));
      renderer.encoder.draw({
        shader,
        geometry,
        state,
        size: 4,
        instanceCount: (end - start) / FLOATS_PER_QUAD,
      });
    }
  }
}
