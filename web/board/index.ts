import { text } from '#sim/text.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { createAssets } from './bake/assets.ts';
import { Retries } from './bake/retries.ts';
import { PixiBoard, sizeOf } from './pixi-board.ts';
import { densityFor, resolutionFor } from './render/quality.ts';
import { createSurface } from './render/renderer.ts';
import type { Board, BoardOptions } from './types.ts';

/** The canvas fills `parent`, which fills the viewport, and follows its size. */
export async function createBoard(parent: HTMLElement, options: BoardOptions): Promise<Board> {
  const surface = await createSurface(true);
  const retries = new Retries(() => toasts.show('warn', text('ui.board.artFailed')));
  try {
    const screen = sizeOf(parent);
    const resolution = resolutionFor(screen, devicePixelRatio, options.quality, surface.software);
    const assets = await createAssets(densityFor(screen, resolution, options.quality), retries);
    return new PixiBoard(parent, options, surface, assets, retries);
  } catch (error) {
    retries.stop();
    surface.destroy();
    throw error;
  }
}
