// What a player would find wrong with a screen's layout, measured in the page.
import type { Insets } from '#web/board/types.ts';
import type { Player } from './player.ts';

export interface Limits {
  /** The least side of a control, in px. */
  control: number;
  /** What a notch and a home bar take from the viewport. */
  unsafe: Insets;
}

/** Only the topmost dialog is judged while one is open. What can be scrolled into view is not clipped. */
export function layoutFaults({ page }: Player, limits: Limits): Promise<string[]> {
  return page.evaluate(({ control: leastSide, unsafe }) => {
    type Box = Record<'left' | 'right' | 'top' | 'bottom', number>;
    const SLACK = 1;
    const LEAST_TEXT = 11;
    const AXES = [
      ['overflowX', 'left', 'right'],
      ['overflowY', 'top', 'bottom'],
    ] as const;

    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    const safe: Box = { ...unsafe, right: innerWidth - unsafe.right, bottom: innerHeight - unsafe.bottom };
    const faults = new Set<string>();
    const isShown = (element: Element): boolean =>
      element.checkVisibility({
        visibilityProperty: true,
        opacityProperty: true,
        contentVisibilityAuto: true,
      }) && !element.closest('.unseen, option');
    const overlap = (a: Box, b: Box): boolean =>
      AXES.every(([, from, to]) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > SLACK);

    /** The part of a box inside `parent` that is in view, and whether the rest is lost for good. */
    function view(whole: Box, parent: Element | null): Box & { lost: boolean } {
      const { left, right, top, bottom } = whole;
      const part = { left, right, top, bottom, lost: false };
      for (const [overflow, from, to] of AXES) {
        const cut = (frame: Box, scrolls: boolean): void => {
          const out = part[from] < frame[from] - SLACK || part[to] > frame[to] + SLACK;
          part.lost ||= out && !scrolls && part[to] > part[from];
          part[from] = Math.max(part[from], frame[from]);
          part[to] = Math.min(part[to], frame[to]);
        };
        for (let above = parent; above && above !== document.body; above = above.parentElement) {
          const style = getComputedStyle(above);
          if (style[overflow] !== 'visible') {
            cut(above.getBoundingClientRect(), /auto|scroll/.test(style[overflow]));
          }
          if (style.position === 'fixed') break;
        }
        cut(safe, false);
      }
      return part;
    }

    /** The button or panel that a text should stay inside, unless it is a badge that hangs off it. */
    function holderOf(element: Element | null): Element | null {
      if (!element) return null;
      const { position, overflow } = getComputedStyle(element);
      if (overflow !== 'visible') return null;
      if (element.matches('button, label, td, th, .panel, .well')) return element;
      return /absolute|fixed/.test(position) ? null : holderOf(element.parentElement);
    }

    /** A card or a choice lies over the HUD on purpose, and can be put away. */
    const layerOf = (element: Element): Element | null => element.closest('aside, [popover], [data-overlay]');
    function findOverlaps(kind: string, things: { element: Element; name: string; box: Box }[]): void {
      things.forEach((one, index) => {
        for (const other of things.slice(index + 1)) {
          if (!overlap(one.box, other.box) || one.element === other.element) continue;
          if (layerOf(one.element) !== layerOf(other.element)) continue;
          faults.add(`overlapping ${kind}: ${one.name} and ${other.name}`);
        }
      });
    }

    const lines = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement!;
      const name = node.textContent!.trim().slice(0, 40);
      if (!name || !isShown(element)) continue;
      const scale = element instanceof SVGGraphicsElement ? element.getScreenCTM()!.a : 1;
      const size = Math.abs(scale) * parseFloat(getComputedStyle(element).fontSize);
      if (size < LEAST_TEXT && !element.closest('[aria-hidden="true"], svg'))
        faults.add(`tiny text: ${name}`);
      const holder = holderOf(element)?.getBoundingClientRect();
      const range = document.createRange();
      range.selectNodeContents(node);
      for (const { left, right, y, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        const ink = { left, right, top: y + height / 2 - size * 0.3, bottom: y + height / 2 + size * 0.35 };
        const box = view(ink, element);
        const spills =
          holder && AXES.some(([, a, b]) => ink[a] < holder[a] - SLACK || ink[b] > holder[b] + SLACK);
        // A player's name may end in an ellipsis.
        if ((box.lost || spills) && !element.closest('bdi')) faults.add(`clipped text: ${name}`);
        lines.push({ element, name, box });
      }
    }
    findOverlaps('text', lines);

    // A keyword is a word in a sentence, and as high as its line.
    const controls = [...root.querySelectorAll<HTMLElement>('button:not([data-keyword]), input, select')]
      .map((control) => control.closest('label') ?? control)
      .filter(isShown)
      .map((element) => {
        const name = (element.ariaLabel ?? element.innerText).replace(/\s+/g, ' ').slice(0, 40);
        const whole = element.getBoundingClientRect();
        const box = view(whole, element.parentElement);
        if (box.lost) faults.add(`clipped control: ${name}`);
        if (Math.round(Math.min(whole.width, whole.height)) < leastSide) faults.add(`small control: ${name}`);
        return { element, name, box };
      });
    findOverlaps('controls', controls);
    for (const line of lines.filter(
      ({ element }) => !element.closest('button, label, [aria-hidden="true"]'),
    )) {
      const under = controls.find(
        ({ element, box }) => layerOf(element) === layerOf(line.element) && overlap(box, line.box),
      );
      if (under) faults.add(`text over a control: ${line.name} and ${under.name}`);
    }
    return [...faults];
  }, limits);
}

/** The width of the board's narrowest tile, in px. */
export function narrowestTile({ page }: Player): Promise<number> {
  return page.locator('[data-spot^="board"]').evaluateAll((spots) => {
    const centres = spots.map((spot) => spot.getBoundingClientRect());
    return Math.min(
      ...centres.flatMap((a) => centres.filter((b) => b.y === a.y && b.x > a.x).map((b) => b.x - a.x)),
    );
  });
}
