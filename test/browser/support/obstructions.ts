import type { Player } from './player.ts';

/** The spots that a tap would miss, and the controls that are off the screen, under 44 px or under another. */
export function obstructions({ page }: Player): Promise<string[]> {
  return page.evaluate(() => {
    const spots = [...document.querySelectorAll<HTMLElement>('[data-spot]')].filter((spot) => {
      const { x, y } = spot.getBoundingClientRect();
      return document.elementFromPoint(x, y)?.tagName !== 'CANVAS';
    });
    const boxes = [...document.querySelectorAll('button')].map((button) => ({
      name: button.ariaLabel ?? button.innerText,
      box: button.getBoundingClientRect(),
    }));
    const buttons = boxes.filter(({ box }) => {
      const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
      const overlaps = boxes.some(
        ({ box: other }) =>
          other !== box &&
          other.left < box.right &&
          box.left < other.right &&
          other.top < box.bottom &&
          box.top < other.bottom,
      );
      return !inside || overlaps || Math.round(Math.min(box.width, box.height)) < 44;
    });
    return [...spots.map(({ dataset }) => dataset.spot!), ...buttons.map(({ name }) => name)];
  });
}
