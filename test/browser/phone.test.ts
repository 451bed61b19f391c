import { expect, test } from 'vitest';
import { obstructions } from './support/obstructions.ts';
import { PHONE, PLAIN_HOST, startRig } from './support/rig.ts';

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

  // Low on its tile, just above where Retreat and Sell are about to open.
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
  expect(server.verifyCounts()).toEqual({ checked: 1, mismatches: 0, rejected: 0, takeovers: 0 });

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
