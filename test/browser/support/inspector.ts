// Holds whatever is on screen against every size of screen and in every language, by changing both in place.
import type { CDPSession } from 'playwright-core';
import { expect } from 'vitest';
import { listLanguages } from '#tools/translations/files.ts';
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
/** English comes first, as the tests drive the page in it. `LANGUAGES=ja,es` leaves out the other translations. */
export const EVERY_LANGUAGE = [...new Set(['en', ...(process.env.LANGUAGES?.split(',') ?? listLanguages())])];
const LEAST = { control: 44, tile: 28 };

export class Inspector {
  readonly #player: Player;
  readonly #languages: readonly string[];
  #spoken: string;
  #devtools?: CDPSession;
  #display = SMALLEST;

  /** The page speaks the first of `languages`. For the others it must have no stored choice of language. */
  constructor(player: Player, languages: string | readonly string[]) {
    this.#player = player;
    this.#languages = [languages].flat();
    this.#spoken = this.#languages[0]!;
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

  /** As when the browser's own setting changes. */
  async #speak(language: string): Promise<void> {
    if (language === this.#spoken) return;
    this.#spoken = language;
    await this.#player.page.evaluate((wanted) => {
      Object.defineProperty(navigator, 'languages', { value: [wanted], configurable: true });
      dispatchEvent(new Event('languagechange'));
    }, language);
    await this.#player.page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' });
    await this.#player.twoFrames();
  }

  /** With `tiles`, the board is one that pieces are placed on. With `unscrolled`, all is in view at once. */
  async check(screen: string, { tiles = false, unscrolled = false } = {}): Promise<void> {
    const player = this.#player;
    const first = this.#languages[0]!;
    // A new size costs more than a new language, since the board is laid out again.
    for (const display of DISPLAYS) {
      await this.show(display);
      for (const language of this.#languages) {
        const where = `${screen} in ${language} at ${display.width}x${display.height}`;
        await this.#speak(language);
        expect.soft(await this.faults(), where).toEqual([]);
        if (tiles) expect.soft(await narrowestTile(player), where).toBeGreaterThanOrEqual(LEAST.tile);
        if (unscrolled) expect.soft(await this.#pixelsToScroll(), where).toBe(0);
        await player.screenshot(`${language}/${screen}`);
        if (display !== DISPLAYS.at(-1)) continue;
        // A language changes no colour.
        expect.soft(await violations(player, { contrast: language === first }), where).toEqual([]);
      }
    }
    await this.#speak(first);
  }
}
