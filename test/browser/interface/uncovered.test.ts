import { expect, test } from 'vitest';
import { DISPLAYS, Inspector, SMALLEST, type Display } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { PHONE, SHIPPED } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const PHONES = DISPLAYS.filter(({ touch }) => touch);
const DESKTOPS: Display[] = [
  { width: 1280, height: 720, touch: false },
  { width: 1440, height: 900, touch: false },
];
const UPRIGHT: Display = { width: 390, height: 844, touch: true };
const device = { ...PHONE, deviceScaleFactor: 1 };

/** How far the first lies over the second, in px. */
function overlap({ page }: Player, one: string, other: string): Promise<number> {
  return page.evaluate(
    (selectors) => {
      const [ones = [], others = []] = selectors.map((selector) =>
        [...document.querySelectorAll(selector)].map((element) => element.getBoundingClientRect()),
      );
      const depths = ones.flatMap((a) =>
        others.map((b) =>
          Math.min(
            Math.min(a.right, b.right) - Math.max(a.left, b.left),
            Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
          ),
        ),
      );
      return depths.length > 0 ? Math.round(Math.max(0, ...depths)) : NaN;
    },
    [one, other],
  );
}

/** By the step from one spot to its neighbour. */
function sizeSpots({ page }: Player, ...neighbours: [string, string]): Promise<void> {
  return page.evaluate((names) => {
    const [a, b] = names.map((name) => document.querySelector<HTMLElement>(`[data-spot="${name}"]`)!.style);
    const steps = (['left', 'top'] as const).map((side) => parseFloat(b![side]) - parseFloat(a![side]));
    document.body.style.setProperty('--side', `${Math.max(...steps)}px`);
  }, neighbours);
}

test('the guide leaves the board free, the shop the hand and a contingency the top bar, and a phone names teammates and buttons', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bartholomew'], bots: 1, build: SHIPPED });
  stage.skipTo('PREP');
  stage.edit((match, content) => {
    for (const each of match.players) Object.assign(each, { strategyId: 'thick-walls', lp: 99 });
    fillBoards(match, content, [0]);
  });
  const player = await stage.seat({ device: { ...device, storageState: { cookies: [], origins: [] } } });
  const { page } = player;
  const inspector = new Inspector(player, 'en');

  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    await inspector.stopPainting();
    // The spots are points. This gives each the size of its tile.
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(
        '[data-spot] { width: var(--side); height: var(--side); translate: -50% -50%; pointer-events: none }',
      );
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    });
    for (const bonds of ['folded', 'open']) {
      for (const display of PHONES) {
        await inspector.show(display);
        await sizeSpots(player, 'board-12-3', 'board-11-3');
        await player.screenshot(`guide-bonds-${bonds}`);
        const covered = await overlap(player, '[data-lesson], [data-lesson] button', '[data-spot^="board"]');
        expect.soft(covered, `bonds ${bonds} at ${display.width}`).toBe(0);
      }
      await player.press(page.locator('.fold button'));
    }
    const names = page.locator('[data-seat] bdi').filter({ visible: true });
    await expect.poll(() => names.allTextContents()).toEqual(['Ada', 'Bartholomew', 'AI 3']);
    const captions = await page
      .locator('.caption')
      .filter({ visible: true })
      .evaluateAll((all) => all.map((each) => each.getAttribute('data-words')).sort());
    expect.soft(captions).toEqual('Bonds Enemies Exit Freeze Pause Refresh Settings Stage Talk'.split(' '));

    for (const display of DESKTOPS) {
      await inspector.show(display);
      await sizeSpots(player, 'hand-8', 'hand-9');
      await player.screenshot('prep-with-guide');
      expect
        .soft(await overlap(player, '.actions > button', '[data-spot^="hand"]'), `${display.width}`)
        .toBe(0);
    }
  });

  stage.skipTo('SETTLE');
  stage.edit((match) => (match.round = 2));
  stage.skipTo('SP_DRAFT');
  await stage.whileHeld(async () => {
    await page.locator('[data-choice]').first().waitFor();
    for (const display of PHONES) {
      await inspector.show(display);
      await player.screenshot('contingency');
      expect.soft(await overlap(player, 'section[data-overlay]', '.top, .clock'), `${display.width}`).toBe(0);
    }
  });
});

test('the briefing needs no scrolling on the smallest phone, and upright it is clear of the corners', async () => {
  const stage = new Stage({
    humans: ['Ada', 'Bo'],
    bots: 2,
    difficulty: 'ABYSS',
    build: SHIPPED,
    until: 'INFO_CHECK',
  });
  const player = await stage.seat({ device });
  const inspector = new Inspector(player, 'en');
  await stage.whileHeld(async () => {
    await player.onScreen('briefing');
    await inspector.show(SMALLEST);
    await player.screenshot('briefing');
    const hidden = await player.page
      .locator('.body')
      .evaluate((body) => body.scrollHeight - body.clientHeight);
    expect.soft([hidden, await inspector.faults()]).toEqual([0, []]);
    await inspector.show(UPRIGHT);
    await player.screenshot('briefing');
    expect(await overlap(player, 'main > section', 'main > div button, main > div [role="timer"]')).toBe(0);
  });
});
