import { text } from '#sim/text.ts';
import { toasts } from '#web/lib/state/toasts.svelte.ts';
import { createKit } from './bake/assets.ts';
import { Retries } from './bake/retries.ts';
import { PixiBoard, sizeOf } from './pixi-board.ts';
import { densityFor, resolutionFor } from './quality.ts';
import { createSurface } from './renderer.ts';
import type { Board, BoardOptions } from './types.ts';

/** The canvas fills `host`, which fills the viewport, and follows its size. */
export async function createBoard(host: HTMLElement, options: BoardOptions): Promise<Board> {
  const surface = await createSurface(true);
  const retries = new Retries(() => toasts.show('warn', text('ui.board.artFailed')));
  try {
    const screen = sizeOf(host);
    const resolution = resolutionFor(screen, devicePixelRatio, options.quality, surface.software);
    const kit = await createKit(densityFor(screen, resolution, options.quality), retries);
    return new PixiBoard(host, options, surface, kit, retries);
  } catch (error) {
    retries.stop();
    surface.renderer.destroy();
    throw error;
  }
}
