// Holds whatever is on screen against every size of screen, by resizing the page in place.
import type { CDPSession } from 'playwright-core';
import { expect } from 'vitest';
import type { Insets } from '#web/board/types.ts';
import { violations } from './audit.ts';
import { layoutFaults, narrowestTile } from './layout.ts';
import type { Player } from './player.ts';

export interface Display {
  width: number;
  height: number;
  touch: boolean;
  unsafe?: Insets;
}

const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };
export const NOTCHED: Display = {
  width: 844,
  height: 390,
  touch: true,
  unsafe: { top: 0, right: 47, bottom: 21, left: 47 },
};
export const SMALLEST: Display = { width: 640, height: 360, touch: true };
export const DISPLAYS: Display[] = [
  { width: 1920, height: 1080, touch: false },
  { width: 1280, height: 720, touch: false },
  NOTCHED,
  { width: 780, height: 300, touch: true },
  SMALLEST,
];
const LEAST = { control: 44, tile: 28 };

export class Inspector {
  readonly #player: Player;
  readonly #language: string;
  #devtools?: CDPSession;
  #display = SMALLEST;

  constructor(player: Player, language: string) {
    this.#player = player;
    this.#language = language;
  }

  /** Painting the art anew for each size would take most of the time, and moves nothing on the page. */
  async stopPainting(): Promise<void> {
    if (process.env.SCREENSHOTS) return;
    await this.#player.page.evaluate(() => {
      class NeverDecoded {
        decode = () => new Promise(() => {});
      }
      Object.assign(window, { Image: NeverDecoded });
      CanvasRenderingContext2D.prototype.drawImage = () => {};
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('img, canvas { clip-path: inset(50%) }');
      document.adoptedStyleSheets = [sheet];
    });
  }

  async show(display: Display): Promise<void> {
    const { page } = this.#player;
    const { width, height, touch, unsafe = NO_INSETS } = display;
    this.#display = display;
    this.#devtools ??= await page.context().newCDPSession(page);
    await Promise.all([
      this.#devtools.send('Emulation.setTouchEmulationEnabled', { enabled: touch }),
      this.#devtools.send('Emulation.setSafeAreaInsetsOverride', { insets: unsafe }),
      page.setViewportSize({ width, height }),
    ]);
    await this.#player.twoFrames();
    expect(await page.evaluate(() => matchMedia('(pointer: coarse)').matches)).toBe(touch);
  }

  /** Once any toast has gone, so that the machine's speed does not decide what is judged. */
  async faults(): Promise<string[]> {
    const { touch, unsafe = NO_INSETS } = this.#display;
    await this.#player.page.locator('.toast').first().waitFor({ state: 'detached' });
    return layoutFaults(this.#player, { control: touch ? LEAST.control : 0, unsafe });
  }

  #pixelsToScroll(): Promise<number> {
    return this.#player.page.evaluate(() => {
      const scrolling = [...document.querySelectorAll('body *')].filter(
        (element) => getComputedStyle(element).overflowY === 'auto',
      );
      return Math.max(0, ...scrolling.map(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight));
    });
  }

  /** With `tiles`, the board is one that pieces are placed on. With `unscrolled`, all is in view at once. */
  async check(screen: string, { tiles = false, unscrolled = false } = {}): Promise<void> {
    const player = this.#player;
    for (const display of DISPLAYS) {
      const where = `${screen} at ${display.width}x${display.height}`;
      await this.show(display);
      expect.soft(await this.faults(), where).toEqual([]);
      if (tiles) expect.soft(await narrowestTile(player), where).toBeGreaterThanOrEqual(LEAST.tile);
      if (unscrolled) expect.soft(await this.#pixelsToScroll(), where).toBe(0);
      await player.screenshot(`${this.#language}/${screen}`);
    }
    expect.soft(await violations(player), screen).toEqual([]);
  }
}
