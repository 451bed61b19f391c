import type { Attachment } from 'svelte/attachments';

const LEAST_PX = 11;

/**
 * Shrinks the font of a box whose width does not follow its text, until the text fits.
 * If the least size is still too large, the box gets `data-cramped`. New `words` are fitted anew.
 */
export function fitText(words: string): Attachment<HTMLElement> {
  return (box) => {
    const overflows = (): boolean => box.scrollWidth > box.clientWidth;
    const fit = (): void => {
      box.style.removeProperty('font-size');
      box.removeAttribute('data-cramped');
      let size = parseFloat(getComputedStyle(box).fontSize);
      while (size > LEAST_PX && overflows())
        box.style.fontSize = `${(size = Math.max(LEAST_PX, size - 1))}px`;
      box.toggleAttribute('data-cramped', overflows());
    };
    if (!words || !box.parentElement) return;
    // The parent, as a box that resized itself while it is observed would be reported as a loop.
    const observer = new ResizeObserver(([parent]) => {
      // WebKit reports a parent that it has yet to lay out. Measuring would lay it out, which is a loop too.
      if (parent?.contentRect.width) fit();
    });
    observer.observe(box.parentElement);
    document.fonts.addEventListener('loadingdone', fit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', fit);
    };
  };
}
