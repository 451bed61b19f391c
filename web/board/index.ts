import { createKit } from './bake/kit.ts';
import { PixiBoard, sizeOf } from './pixi-board.ts';
import { densityFor, resolutionFor } from './quality.ts';
import { createRenderer } from './renderer.ts';
import type { Board, BoardOptions } from './types.ts';

/** The canvas fills `host`, which fills the viewport, and follows its size. */
export async function createBoard(host: HTMLElement, options: BoardOptions): Promise<Board> {
  const { renderer, software } = await createRenderer();
  try {
    const screen = sizeOf(host);
    const resolution = resolutionFor(screen, devicePixelRatio, options.quality, software);
    const kit = await createKit(densityFor(screen, resolution, options.quality));
    return new PixiBoard(host, options, renderer, software, kit);
  } catch (error) {
    renderer.destroy();
    throw error;
  }
}
