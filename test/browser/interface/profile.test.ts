import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileText, readFile } from '#protocol/files.ts';
import { STATISTICS_FILE, type MatchRecord } from '#web/features/statistics/record.ts';
import { EVERY_LANGUAGE, Inspector, SMALLEST } from '../support/inspector.ts';
import { SHIPPED } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const UPRIGHT = { width: 390, height: 844, touch: true };
const NAMES = ['WWWWWWWWWWWW', 'عبد الرحمن 2!', 'श्रीनिवास राव', '<b>灯塔守夜人</b>'];

/** The matches of 0.1.0, with a full team under awkward names in the first and a daily's score in the second. */
async function oldStatistics(): Promise<Buffer> {
  const file = new Blob([readFileSync('releases/0.1.0/files/redoubt-statistics.json.gz')]);
  const matches: MatchRecord[] = (await readFile(STATISTICS_FILE, file)).value.matches;
  const { view } = matches[0]!.result!;
  view.players = NAMES.map((name, seat) => ({
    ...(view.players[seat] ?? { ...view.players[0]!, playerId: `guest-${seat}` }),
    name,
    seat,
  }));
  matches[1]!.result!.view.daily = {
    date: '2027-03-04',
    entryId: 'e',
    score: 1900,
    parts: { rounds: 900, leader: 1000, lp: 0, speed: 0 },
  };
  return Buffer.from(fileText({ ...STATISTICS_FILE, migrations: [] }, { matches }));
}

test('a result names what it earned and makes a picture, and the profile adds up each match once', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.skipTo('PREP');
  // Empty boards lose their last LP in the first battle.
  stage.edit((match) => match.players.forEach((each) => (each.lp = 1)));
  stage.room.advanceUntil(() => stage.room.stored.play === null);
  const player = await stage.seat({
    device: { viewport: { width: SMALLEST.width, height: SMALLEST.height } },
  });
  const { page } = player;
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  const close = () => page.keyboard.press('Escape');
  async function inspect(screen: string): Promise<void> {
    for (const display of [SMALLEST, UPRIGHT]) {
      await inspector.show(display);
      expect.soft(await inspector.faults(), `${screen} at ${display.width}`).toEqual([]);
      await player.screenshot(`en/${screen}`);
    }
  }
  async function savePicture(button: string, name: string): Promise<number[]> {
    const [download] = await Promise.all([page.waitForEvent('download'), player.press(button)]);
    if (process.env.SCREENSHOTS) await download.saveAs(`test-results/pictures/${name}.png`);
    const png = readFileSync(await download.path());
    expect([download.suggestedFilename(), png.toString('ascii', 1, 4)]).toEqual([
      'redoubt-result.png',
      'PNG',
    ]);
    return [png.readUInt32BE(16), png.readUInt32BE(20)];
  }

  const earned = page.locator('[data-earned] b');
  await expect.poll(() => earned.allInnerTexts()).toEqual(['First Watch']);
  await page.reload();
  await earned.waitFor();
  expect(await earned.allInnerTexts()).toEqual(['First Watch']);
  await player.button('Battle meter').waitFor();
  await inspect('result-earned');
  await page.locator('[data-earned]').press('Enter');
  await page.getByText('Finish a match.').waitFor();
  await close();

  // Desktop Chromium has no share sheet on Linux, so this stands in for a phone's.
  const shares = await page.evaluateHandle(() => {
    const calls: unknown[] = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files = [], ...rest } = {}) =>
      void calls.push([files.map(({ type }) => type), rest, navigator.userActivation.isActive]);
    return calls;
  });
  await player.button('Share as a picture').press('Enter');
  await player.press('Share');
  expect(await shares.jsonValue()).toEqual([[['image/png'], {}, true]]);
  await inspect('picture');
  await close();

  for (const name of ['Back to room', 'Leave the room', 'Leave']) await player.press(name);
  await page.reload();
  await player.press('Profile');
  const buffer = await oldStatistics();
  for (const added of ['3 matches were added', '0 matches were added']) {
    await page.locator('[type="file"]').setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
    await page.getByText(added).waitFor();
    await close();
  }
  // One match of the file was on a custom stage.
  expect(await page.locator('[data-headline] b').allInnerTexts()).toEqual(['3', '–', '0 days', '5 / 30']);
  expect(await page.locator('[data-achievement="oldSalt"]').last().innerText()).toContain('3 / 50');
  expect(await page.getByRole('img', { name: 'Defeated', exact: true }).count()).toBe(4);
  await inspector.check('profile');
  await inspect('profile');
  await page.getByRole('rowheader').last().scrollIntoViewIfNeeded();
  await player.screenshot('en/profile-chart');

  await page.getByRole('radio', { name: 'History' }).check();
  await player.press(page.locator('tr', { hasText: 'Co-op, Rough' }).last().getByRole('button'));
  await player.press('Share as a picture');
  expect(await savePicture('Save picture', 'team')).toEqual([1800, 1752]);

  await page.reload();
  await page.getByRole('combobox').selectOption('zh-Hans');
  await player.press('档案');
  await page.getByText('首领海图：4 / 80').waitFor();
  expect(await inspector.faults()).toEqual([]);
  await player.screenshot('zh-Hans/profile');
  await page.getByRole('radio').last().check();
  await player.press(page.locator('tr', { hasText: '胜利' }).first().getByRole('button'));
  await player.press('以图片分享');
  expect(await savePicture('保存图片', 'daily')).toEqual([1800, 1068]);
  expect(player.consoleErrors).toEqual([]);
});
