import type { Player } from './player.ts';

/** The spots that a tap would miss, and the controls that are off the screen, under 44 px or under another. */
export function obstructions({ page }: Player): Promise<string[]> {
  return page.evaluate(() => {
    const spots = [...document.querySelectorAll<HTMLElement>('[data-spot]')].filter((spot) => {
      const { x, y } = spot.getBoundingClientRect();
      return document.elementFromPoint(x, y)?.tagName !== 'CANVAS';
    });
    const scrollerOf = ({ parentElement }: Element): Element | null =>
      parentElement && getComputedStyle(parentElement).overflowY === 'auto' ? parentElement : null;
    const shownPart = (button: Element): DOMRect => {
      const box = button.getBoundingClientRect();
      const frame = scrollerOf(button)?.getBoundingClientRect() ?? box;
      const top = Math.max(box.top, frame.top);
      return new DOMRect(box.x, top, box.width, Math.max(0, Math.min(box.bottom, frame.bottom) - top));
    };
    const shown = [...document.querySelectorAll('button')].filter((button) =>
      button.checkVisibility({ visibilityProperty: true }),
    );
    const buttons = shown.filter((button) => {
      // A control in a list that scrolls is judged once the list has been scrolled to it.
      const scroller = scrollerOf(button);
      scroller?.scrollBy(0, button.getBoundingClientRect().top - scroller.getBoundingClientRect().top);
      const box = shownPart(button);
      const others = shown.filter((other) => other !== button).map(shownPart);
      scroller?.scrollTo(0, 0);
      const inside = box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
      const overlaps = others.some(
        (other) =>
          other.height > 0 &&
          other.left < box.right &&
          box.left < other.right &&
          other.top < box.bottom &&
          box.top < other.bottom,
      );
      return !inside || overlaps || Math.round(Math.min(box.width, box.height)) < 44;
    });
    return [
      ...spots.map(({ dataset }) => dataset.spot!),
      ...buttons.map((button) => button.ariaLabel ?? button.innerText),
    ];
  });
}
