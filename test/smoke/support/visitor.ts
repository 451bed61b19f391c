// Finds things on the page, waits for them and presses them, in any driver.
import { mkdirSync, writeFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Point } from '#web/board/types.ts';
import type { Driver } from './driver.ts';

interface Target {
  selector: string;
  /** How its label or its text begins. */
  name?: string;
}

/** Runs in the page. Null until the target is there and a press would reach it. */
function centreOf({ selector, name = '' }: Target): Point | null {
  for (const element of document.querySelectorAll(selector)) {
    if (!(element.getAttribute('aria-label') ?? element.textContent).trim().startsWith(name)) continue;
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = { x: x + width / 2, y: y + height / 2 };
    // It marks a place on the board, and has no size.
    if (element.matches('[data-spot]')) return centre;
    if (!element.matches(':disabled') && element.contains(document.elementFromPoint(centre.x, centre.y)))
      return centre;
  }
  return null;
}

export class Visitor {
  readonly driver: Driver;
  readonly #browserName: string;

  constructor(driver: Driver, browserName: string) {
    this.driver = driver;
    this.#browserName = browserName;
  }

  texts(selector: string): Promise<string[]> {
    return this.driver.evaluate(
      (matching: string) => [...document.querySelectorAll(matching)].map((each) => each.textContent.trim()),
      selector,
    );
  }

  async sees(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), { message: selector }).not.toEqual([]);
  }

  async seesNo(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), { message: selector }).toEqual([]);
  }

  /** Waits until it has stood still for two frames. */
  async pointOf(selector: string, name?: string): Promise<Point> {
    const look = (): Promise<Point | null> => this.driver.evaluate(centreOf, { selector, name });
    let point: Point | null = null;
    const isStill = async (): Promise<boolean> => {
      point = await look();
      if (!point) return false;
      await this.twoFrames();
      return JSON.stringify(await look()) === JSON.stringify(point);
    };
    await expect.poll(isStill, { message: `${selector} ${name ?? ''}` }).toBe(true);
    return point!;
  }

  async click(selector: string, name?: string): Promise<void> {
    await this.driver.stroke(await this.pointOf(selector, name));
  }

  press(name: string): Promise<void> {
    return this.click('button, a', name);
  }

  async upload(path: string): Promise<void> {
    await this.sees('input[type="file"]');
    await this.driver.upload(path);
  }

  async goToPage(page: string): Promise<void> {
    await this.driver.evaluate((hash: string) => (location.hash = hash), page);
    await this.sees(`[data-screen="${page}"]`);
  }

  async twoFrames(): Promise<void> {
    await this.driver.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
    });
  }

  errors(): Promise<string> {
    return this.driver.evaluate(() => sessionStorage.getItem('errors') ?? '');
  }

  /** Only with SCREENSHOTS set: they are for people to look at. */
  async screenshot(name: string): Promise<void> {
    if (!process.env.SCREENSHOTS) return;
    await this.twoFrames();
    mkdirSync(`test-results/${this.#browserName}`, { recursive: true });
    writeFileSync(`test-results/${this.#browserName}/${name}.png`, await this.driver.screenshot());
  }
}
