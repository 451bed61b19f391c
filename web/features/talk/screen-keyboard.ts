import { on } from 'svelte/events';

/**
 * A phone's keyboard covers the page without resizing it. This gives an element the height that is still
 * `--in-view`, and that of the `--keyboard` below it.
 */
export function followKeyboard({ style }: HTMLElement): () => void {
  function measure(): void {
    const { height = innerHeight, offsetTop = 0 } = visualViewport ?? {};
    style.setProperty('--in-view', `${height}px`);
    style.setProperty('--keyboard', `${innerHeight - height - offsetTop}px`);
  }
  measure();
  const stops = ['resize', 'scroll'].map((type) => on(visualViewport ?? window, type, measure));
  return () => stops.forEach((stop) => stop());
}
