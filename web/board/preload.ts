import { loadWebGl } from './render/webgl-loader.ts';

/** Fetches the board and its renderer side by side. A failure is reported when the board is needed. */
export async function preloadBoard(): Promise<void> {
  await Promise.allSettled([import('./index.ts'), loadWebGl()]);
}
