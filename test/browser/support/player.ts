// Plays the site as a person does: by clicks, taps and drags alone.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { nextIntent } from '#sim/bot/index.ts';
import type { Content } from '#sim/content.ts';
import type { Dir } from '#sim/grid.ts';
import type { Intent } from '#sim/match/intents.ts';
import type { Phase, PrivateView } from '#sim/match/views/view-types.ts';
import { botViewOf } from '#test/support/bot-view.ts';
import type { Point, Spot } from '#web/board/types.ts';
import { pieceByUid, spotName, spotOf } from '#web/lib/input/pieces.ts';
import { isConsumable, readyWarnings } from '#web/features/match/prep-rules.ts';
import { fingerOf, mouseOf, type Hand } from './hand.ts';
import { Wiretap } from './wiretap.ts';

const SWIPES: Record<Dir, Point> = {
  UP: { x: 0, y: -1 },
  RIGHT: { x: 1, y: 0 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
};

export class Player {
  readonly page: Page;
  readonly wire: Wiretap;
  readonly hand: Hand;
  readonly consoleErrors: string[] = [];
  readonly #touch: boolean;
  readonly #content: Content;

  constructor(page: Page, touch: boolean, content: Content) {
    this.page = page;
    this.wire = new Wiretap(page);
    this.hand = touch ? fingerOf(page) : mouseOf(page);
    this.#touch = touch;
    this.#content = content;
    page.on('console', (message) => message.type() === 'error' && this.consoleErrors.push(message.text()));
    page.on('pageerror', (error) => this.consoleErrors.push(error.stack ?? error.message));
  }

  get view(): PrivateView {
    return this.wire.last('m.private');
  }

  get id(): string {
    return this.wire.last('welcome').playerId;
  }

  get code(): string {
    return this.wire.last('welcome').code;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  text(selector: string): Promise<string | null> {
    return this.page.locator(selector).textContent();
  }

  async press(target: Locator | string | RegExp): Promise<void> {
    const locator = typeof target === 'string' || target instanceof RegExp ? this.button(target) : target;
    await (this.#touch ? locator.tap() : locator.click());
  }

  /** Only with SCREENSHOTS set: they are for people to look at, and take long. */
  async screenshot(name: string): Promise<void> {
    if (!process.env.SCREENSHOTS) return;
    const { width, height } = this.page.viewportSize()!;
    await this.page.waitForFunction(() => [...document.images].every(({ complete }) => complete));
    await this.page.screenshot({
      path: `test-results/${width}x${height}/${name}.png`,
      animations: 'disabled',
    });
  }

  /** At the page's own size, and at a phone's. */
  async screenshots(name: string): Promise<void> {
    if (!process.env.SCREENSHOTS) return;
    for (const size of [{ width: 844, height: 390 }, this.page.viewportSize()!]) {
      await this.page.setViewportSize(size);
      await this.twoFrames();
      await this.screenshot(name);
    }
  }

  setHidden(hidden: boolean): Promise<void> {
    return this.page.evaluate((value) => window.setHidden(value), hidden);
  }

  /** Notes the words of whatever matches from now on, however briefly it shows. */
  async record(selector: string): Promise<() => Promise<string[]>> {
    const seen = await this.page.evaluateHandle((matching) => {
      const words = new Set<string>();
      new MutationObserver(() => {
        for (const element of document.querySelectorAll(matching)) {
          words.add(element.getAttribute('alt') ?? element.textContent.trim());
        }
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
      return words;
    }, selector);
    return () => seen.evaluate((words) => [...words]);
  }

  shownId(): Promise<string | null> {
    return this.page.locator('[data-shown]').getAttribute('data-shown');
  }

  /** Unlike `inPhase`, it needs no frame, and so works in a hidden tab. */
  async reaches(phase: Phase, round: number): Promise<void> {
    await this.page.locator(`[data-phase="${phase}"][data-round="${round}"]`).waitFor();
  }

  async onScreen(name: string, options?: { timeout: number }): Promise<void> {
    await this.page.locator(`[data-screen="${name}"]`).waitFor(options);
  }

  async toLobby(name: string): Promise<void> {
    await this.page.getByLabel('Nickname').fill(name);
    await this.press('Co-op and more');
  }

  async watch(name: string): Promise<void> {
    await this.press(this.teammate(name));
    await this.press('View');
  }

  teammate(name: string): Locator {
    return this.page
      .locator('[data-seat]')
      .locator('button', { has: this.page.getByText(name, { exact: true }) });
  }

  async wishSpeed(speed: number): Promise<void> {
    const wish = () => this.wire.last('room.state').seats.find((seat) => seat?.playerId === this.id)!.speed;
    for (let before = wish(); before !== speed; before = wish()) {
      const button = this.button(`Battle speed: ${before}×`);
      const more = this.button(/^\+\d+ more$/).and(this.page.locator('[aria-expanded="false"]'));
      await button.or(more).first().waitFor();
      if (!(await button.isVisible())) await this.press(more);
      await this.press(button);
      await expect.poll(wish).not.toBe(before);
    }
  }

  /** Waits for the phase, the board and two frames, by when the camera has been told of the HUD. */
  async inPhase(phase: Phase, round: number): Promise<void> {
    await this.reaches(phase, round);
    await this.page.locator('[data-spot]').first().waitFor({ state: 'attached' });
    await this.twoFrames();
  }

  async twoFrames(): Promise<void> {
    await this.page.evaluate(() => window.drawFrame().then(window.drawFrame));
  }

  /** From the title to the first prep. `atScreen` runs on each screen on the way. */
  async beginMatch(atScreen?: (name: string) => Promise<void>): Promise<void> {
    const reach = async (name: string): Promise<void> => {
      await this.onScreen(name);
      await atScreen?.(name);
    };
    await this.page.getByLabel('Nickname').fill('Keeper');
    await reach('title');
    await this.press('Co-op and more');
    await reach('lobby');
    await this.press('Create');
    await reach('room');
    await this.press('Start match');
    await reach('briefing');
    await this.perform(this.botIntent());
    await reach('draft');
    await this.perform(this.botIntent());
    await this.inPhase('PREP', 1);
  }

  botIntent(): Intent {
    return nextIntent(botViewOf(this.wire, this.#content))!;
  }

  /** Makes the bot's moves, up to but without Ready. */
  async prepare(): Promise<void> {
    for (let intent = this.botIntent(); intent.t !== 'g.ready'; intent = this.botIntent()) {
      await this.perform(intent);
    }
  }

  ready(): Promise<void> {
    return this.perform({ t: 'g.ready', ready: true });
  }

  /** Makes the gestures for an intent, and checks that it alone was sent and that the server took it. */
  async perform(intent: Intent): Promise<void> {
    const before = this.wire.intents().length;
    const seen = this.wire.received.length;
    await this.#gesture(intent);
    await expect.poll(() => this.wire.intents().slice(before)).toMatchObject([intent]);
    const { rid } = this.wire.intents()[before]!;
    await expect
      .poll(() => this.wire.received.slice(seen).find((message) => 'rid' in message && message.rid === rid))
      .toEqual({ t: 'ok', rid });
    await this.page.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
  }

  pointOf(spot: Spot): Promise<Point> {
    return this.page.evaluate((name) => {
      const { x, y } = document.querySelector(`[data-spot="${name}"]`)!.getBoundingClientRect();
      return { x, y };
    }, spotName(spot));
  }

  async tapAt(point: Point): Promise<void> {
    await this.hand.down(point);
    await this.hand.up();
  }

  async select(uid: number): Promise<void> {
    await this.tapAt(await this.pointOf(spotOf(this.view, uid)!));
  }

  /** Goes by way of another point, so that a drop on the piece's own tile is a drag too. */
  async drag(uid: number, to: Spot): Promise<void> {
    const from = await this.pointOf(spotOf(this.view, uid)!);
    await this.hand.down(from);
    await this.hand.move({ x: from.x + 20, y: from.y });
    await this.hand.move(await this.pointOf(to));
    await this.hand.up();
  }

  async swipeWheel(dir: Dir): Promise<void> {
    const { x, y, width, height } = (await this.page.locator('.wheel svg').boundingBox())!;
    const centre = { x: x + width / 2, y: y + height / 2 };
    await this.hand.down(centre);
    await this.hand.move({
      x: centre.x + SWIPES[dir].x * width * 0.3,
      y: centre.y + SWIPES[dir].y * height * 0.3,
    });
    await this.hand.up();
  }

  async #twoTaps(selector: string): Promise<void> {
    await this.press(this.page.locator(selector));
    // A card that has just been armed is still rising, and answers there as well.
    const armed = this.page.locator(`${selector}[aria-pressed="true"]`);
    await (this.#touch ? armed.tap({ force: true }) : armed.click({ force: true }));
  }

  async #gesture(intent: Intent): Promise<void> {
    switch (intent.t) {
      case 'g.infoReady':
        return this.press('Ready');
      case 'g.band':
        await this.press(this.page.locator(`[data-strategy="${intent.bandId}"]`));
        return this.press('Confirm');
      case 'g.buy':
        return this.#twoTaps(`[data-card="shop-${intent.slot}"]`);
      case 'g.reward':
        return this.#twoTaps(`[data-card="offer-${intent.idx}"]`);
      case 'g.choice':
        return this.#twoTaps(`[data-choice="${intent.idx}"]`);
      case 'g.art':
        await this.drag(intent.itemUid, { area: 'board', row: intent.row, col: intent.col });
        return this.swipeWheel(intent.dir ?? 'RIGHT');
      case 'g.levelUp':
        return this.#twoTaps('[data-level]');
      case 'g.refresh':
        return this.press(/^Refresh/);
      case 'g.freeze':
        return this.press(/^(Freeze|Thaw)$/);
      case 'g.sell':
      case 'g.destroy':
        await this.select(intent.uid);
        await this.press(intent.t === 'g.sell' ? /^Sell/ : /^Destroy/);
        return this.press(/^Confirm/);
      case 'g.move':
        await this.drag(intent.uid, intent.to);
        if (intent.to.area === 'board') await this.swipeWheel(intent.dir ?? 'RIGHT');
        return;
      case 'g.equip': {
        const worn = pieceByUid(this.view, intent.targetUid)!.items ?? [];
        const usedUp = isConsumable(this.#content, pieceByUid(this.view, intent.itemUid)!);
        await this.drag(intent.itemUid, spotOf(this.view, intent.targetUid)!);
        const replaced = Math.max(
          0,
          worn.findIndex(({ uid }) => uid === intent.replaceUid),
        );
        if (worn.length === 2) await this.press(this.button(/^Destroy /).nth(replaced));
        else if (usedUp) await this.press('Use');
        return;
      }
      case 'g.ready': {
        const asks = readyWarnings(this.view, this.#content).length > 0;
        await this.press(intent.ready ? /^Ready/ : /^Not yet/);
        if (intent.ready && asks) await this.press(/^(Fight|I am ready)$/);
        return;
      }
      default:
        throw new Error(`No gesture makes ${intent.t}`);
    }
  }
}
