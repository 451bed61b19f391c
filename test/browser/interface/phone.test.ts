import { expect, test } from 'vitest';
import { violations } from '../support/audit.ts';
import { obstructions } from '../support/obstructions.ts';
import { PHONE, PLAIN_HOST, startRig } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const SIZES = [
  [640, 360],
  [780, 300],
  [844, 390],
  [915, 412],
  [1024, 768],
  [1280, 720],
  [1920, 1080],
] as const;

test('a round is played by touch on a phone, over plain HTTP', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '4' }, PHONE);
  const player = await openTab(PLAIN_HOST);
  const { page, wire } = player;
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await player.beginMatch((screen) => player.screenshot(screen));
  await player.prepare();
  await player.screenshot('prep');

  // Low on its tile, where a finger often lands.
  const { row, col } = player.view.board[0]!;
  const { x, y } = await player.pointOf({ area: 'board', row, col });
  const before = wire.intents().length;
  await player.tapAt({ x: x + 15, y: y + 12 });
  await player.button(/^Sell/).waitFor();
  await player.screenshot('operator-card');
  await player.press('Close');
  expect(wire.intents().slice(before)).toEqual([]);

  await player.ready();
  await page.locator('[data-resolved]:not([data-resolved="0"])').waitFor();
  await player.screenshot('combat');
  await player.inPhase('PREP', 2);
  await expect
    .poll(() => server.verifyCounts())
    .toEqual({ checked: 1, mismatches: 0, rejected: 0, takeovers: 0 });

  await player.press('Exit');
  await player.screenshot('exit');
  await player.press('Stay');
  await player.press('Exit');
  await player.press('Abandon');
  await player.press('Abandon for good');
  await player.onScreen('result');
  await player.screenshot('result');
  expect(await player.text('h1')).toBe('Abandoned');
  await player.press('Back to title');
  await player.onScreen('title');
  expect([await player.button('Resume match').count(), player.consoleErrors]).toEqual([0, []]);
});

test('at every size, with the shop open or folded, each spot and control can be tapped', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '20' }, { ...PHONE, deviceScaleFactor: 1 });
  const player = await openTab();
  await player.beginMatch();
  await player.prepare();

  for (const [width, height] of SIZES) {
    await player.page.setViewportSize({ width, height });
    for (const toggle of ['Fold', 'Shop']) {
      await player.twoFrames();
      expect.soft(await obstructions(player), `${width}x${height} before ${toggle}`).toEqual([]);
      if (toggle === 'Fold') await player.screenshot('layout');
      await player.press(toggle);
    }
  }
});

test('two fingers magnify the board, one pans it, and a tap still finds its piece; the screen stays awake', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0]));
  const locks: string[] = [];
  const player = await stage.seat({
    device: { ...PHONE, deviceScaleFactor: 1 },
    async prepare({ page }) {
      await page.exposeFunction('noteLock', (type: string) => locks.push(type));
      await page.addInitScript(
        'navigator.wakeLock.request = (type) => noteLock(type).then(() => (window.lock = { released: false }))',
      );
    },
  });
  const { page, hand } = player;
  await player.inPhase('PREP', 1);
  const { row, col } = player.view.board[0]!;
  const spot = { area: 'board', row, col } as const;
  const [home, nextHome] = [await player.pointOf(spot), await player.pointOf({ ...spot, row: 12, col: 10 })];

  const touch = await page.context().newCDPSession(page);
  const apart = (reach: number) => [-reach, reach].map((dx, id) => ({ id, x: home.x + dx, y: home.y }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: apart(30) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: apart(60) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  const shift = async (): Promise<number> => Math.round((await player.pointOf(spot)).x - home.x) + 0;
  const span = async (): Promise<number> =>
    (await player.pointOf({ ...spot, row: 12, col: 10 })).x - (await player.pointOf(spot)).x;
  await expect.poll(async () => (await span()) / (nextHome.x - home.x)).toBeCloseTo(2, 1);
  expect(await shift()).toBe(0);

  await hand.down({ x: 120, y: 120 });
  await hand.move({ x: 160, y: 120 });
  await hand.up();
  await expect.poll(shift).toBe(40);
  expect([await page.getByRole('complementary').count(), player.wire.intents()]).toEqual([0, []]);
  await player.tapAt(await player.pointOf(spot));
  await player.button(/^Retreat/).waitFor();
  await player.screenshot('magnified');

  expect(locks).toEqual(['screen']);
  await page.evaluate('lock.released = true');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => locks).toEqual(['screen', 'screen']);
});

test('names show as typed, and with the largest text they leave every spot and control free', async () => {
  const names = ['<b>x</b>', '🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀🦀', 'حارس المنارة', 'WWWWWWWWWWWW'];
  const stage = new Stage({ humans: names });
  stage.skipTo('PREP');
  const player = await stage.seat({ device: { ...PHONE, deviceScaleFactor: 1 } });
  const { page } = player;
  await stage.whileHeld(async () => {
    await player.inPhase('PREP', 1);
    expect(await page.locator('[data-seat] bdi').allTextContents()).toEqual(names);
    await player.press('Settings');
    await player.press(page.getByText('130%'));
    await expect.poll(() => page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('16.9px');
    await player.screenshot('large-settings');
    await player.press('Close');
    for (const [width, height] of [SIZES[0], SIZES[2], SIZES[5]]) {
      await page.setViewportSize({ width, height });
      await player.twoFrames();
      expect.soft(await obstructions(player), `${width}x${height}`).toEqual([]);
      await player.screenshot('large-text');
    }
    await player.press(player.teammate(names[2]!));
    expect(await violations(player)).toEqual([]);
  });
});

test('the site can be installed and has a link preview, and a phone types a room code in capitals', async () => {
  const { openTab } = await startRig({}, PHONE);
  const player = await openTab();
  const { page } = player;
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send('Page.getAppManifest');
  const { icons, display, orientation } = JSON.parse(data!) as Record<string, string> & {
    icons: { src: string }[];
  };
  expect([errors, display, orientation]).toEqual([[], 'fullscreen', 'landscape']);
  const preview = await page.locator('[property="og:image"]').getAttribute('content');
  const sizes = await page.evaluate(
    (paths) =>
      Promise.all(
        paths.map(async (path) => {
          const { width, height } = await createImageBitmap(await (await fetch(path)).blob());
          return `${width}x${height}`;
        }),
      ),
    [...icons.map(({ src }) => src), preview!],
  );
  expect(sizes).toEqual(['192x192', '512x512', '1200x630']);

  await player.toLobby('Keeper');
  const field = page.getByLabel('Room code');
  expect([
    await field.getAttribute('autocapitalize'),
    await field.getAttribute('autocorrect'),
    await field.evaluate((input) => getComputedStyle(input).textTransform),
  ]).toEqual(['characters', 'off', 'uppercase']);
});
