import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { YARD } from '#test/support/replays.ts';
import { botReplay } from '#test/web/features/workshop/bot-replay.ts';
import { linkDetailOf } from '#web/features/workshop/lab/scenario/link.ts';
import { violations } from '../support/audit.ts';
import { Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { PHONE, SHIPPED, siteOf, startRig, visitSite } from '../support/rig.ts';

const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1 };
const DAY = 86_400_000;
const replay = botReplay(content, ['Ana']);

const visit = async (path = '') => visitSite(await siteOf(SHIPPED), SMALL_PHONE, content, path);
const goTo = ({ page }: Player, hash: string) => page.evaluate((to) => (location.hash = to), hash);
const dialog = ({ page }: Player, name: string) => page.getByRole('dialog', { name, exact: true });
const answer = (player: Player, title: string, name: string) =>
  player.press(dialog(player, title).getByRole('button', { name, exact: true }));
const storedValue = ({ page }: Player, name: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').value, `redoubt.${name}`);

const fileOf = (name: string, contents: object) => ({
  name,
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(contents)),
});
const importFiles = ({ page }: Player, files) => page.locator('[type="file"]').last().setInputFiles(files);
const replayFile = (day: number) =>
  fileOf(`${day}.json`, {
    redoubt: 'replay',
    format: 1,
    value: {
      ...replay,
      options: { ...replay.options, matchNo: day },
      rounds: replay.rounds.slice(0, 2),
      endedAt: day * DAY,
    },
  });
const listedDays = ({ page }: Player) =>
  page.locator('time').evaluateAll((all, day) => all.map((time) => Date.parse(time.dateTime) / day), DAY);

async function openEditor(player: Player): Promise<void> {
  await goTo(player, 'stages');
  await player.onScreen('stages');
}

const paint = (player: Player, tile: string) => player.press(player.page.locator(`[data-tile="${tile}"]`));

test('a language and a name chosen in one tab reach the other, which never writes the old ones back', async () => {
  const { openTab } = await visit();
  const [a, b] = [await openTab(), await openTab()];
  await b.onScreen('title');
  await a.toLobby('Ada');
  await a.press('Settings');
  await dialog(a, 'Settings').getByLabel('Language').selectOption('zh-Hans');
  await expect.poll(() => storedValue(a, 'settings').then(({ language }) => language)).toBe('zh-Hans');
  await expect.poll(() => b.page.getByRole('textbox').inputValue(), { timeout: 5000 }).toBe('Ada');
  await expect.poll(() => b.page.locator('html').getAttribute('lang')).toBe('zh-Hans');
  await b.press(b.page.locator('[type="submit"]'));
  await b.onScreen('lobby');
  await a.page.reload();
  await a.onScreen('title');
  expect([await a.page.locator('html').getAttribute('lang'), b.consoleErrors]).toEqual(['zh-Hans', []]);
});

test('hotkeys are reset, deleted or replaced only after a question', async () => {
  const player = await (await visit()).openTab();
  const { page } = player;
  await player.press('Settings');
  await player.press('Hotkeys');
  await page.getByLabel('Name of a new profile').fill('Left');
  await player.press('Add');
  await player.press(page.locator('[data-action="refresh"]'));
  await page.keyboard.press('j');
  const own = await storedValue(player, 'keys');
  const other = { active: 'left', profiles: [{ name: 'left', keys: own.profiles[0].keys }] };

  await importFiles(player, fileOf('keys.json', { redoubt: 'keys', format: 1, value: other }));
  expect(await storedValue(player, 'keys')).toEqual(own);
  await answer(player, 'Replace your keys?', 'Cancel');
  await player.press('Reset');
  await answer(player, 'Reset these keys?', 'Cancel');
  await player.press('Delete');
  await player.screenshot('question');
  expect([await violations(player), await storedValue(player, 'keys')]).toEqual([[], own]);
  await answer(player, 'Delete this profile?', 'Delete');
  await expect.poll(() => storedValue(player, 'keys')).toEqual({ active: '', profiles: [own.profiles[0]] });
});

test('with 3 replays, 29 imported ones are all kept, dated by their match', async () => {
  const player = await (await visit('/#replays')).openTab();
  await player.page.getByText('No replays yet').waitFor();
  await importFiles(player, [40, 10, 20].map(replayFile));
  await player.page.getByText('Imported 3 replays.').waitFor();
  const days = Array.from({ length: 29 }, (_, index) => 69 - index);
  await importFiles(player, days.map(replayFile));
  await player.page.getByText('Imported 29 replays.').waitFor();
  await player.screenshot('library-imported');
  await player.page.reload();
  await expect.poll(() => listedDays(player), { timeout: 10_000 }).toEqual([...days, 40, 20, 10]);
});

test('a scenario that a link replaces comes back by Undo after Back, Forward and a reload, and by name', async () => {
  const player = await (await visit('/#lab')).openTab();
  const { page } = player;
  const units = async () => (await storedValue(player, 'scenario')).spec.players[0].units.map(({ id }) => id);
  await player.onScreen('lab');
  await new Inspector(player, 'en').stopPainting();
  await player.press(/^Add an operator/);
  await page.getByRole('searchbox').fill('Hawser');
  await page.keyboard.press('Enter');
  await expect.poll(units).toEqual(['hawser']);

  const { spec } = replay.rounds[5]!.battles[0]!;
  const recorded = spec.players[0]!.units.map(({ id }) => id);
  await goTo(player, 'replays');
  await player.onScreen('replays');
  await goTo(player, `lab/${await linkDetailOf({ spec, fieldId: spec.fieldId })}`);
  await expect.poll(units).toEqual(recorded);
  await expect.poll(() => new URL(page.url()).hash).toBe('#lab');
  await page.goBack();
  await player.onScreen('replays');
  await page.goForward();
  await player.onScreen('lab');
  expect(await player.button('Undo').isEnabled()).toBe(true);
  await page.reload();
  await player.press('Undo');
  await expect.poll(units).toEqual(['hawser']);

  await player.press('Scenario');
  await player.press('Start anew');
  await expect.poll(units).toEqual([]);
  await player.press('Scenario');
  await page.getByLabel('Name of this scenario').fill('Scenario 1');
  await page.keyboard.press('Enter');
  await answer(player, 'Replace the saved scenario?', 'Cancel');
  await page.getByLabel('Name of this scenario').fill('<b>Empty</b>');
  await player.press('Save');
  await page.getByText('Saved “<b>Empty</b>”.').waitFor();
  await player.screenshot('lab-saved');
  expect(await violations(player)).toEqual([]);
  await player.press('Delete <b>Empty</b>');
  await answer(player, 'Delete this scenario?', 'Delete');
  await player.press('Scenario 1');
  await expect.poll(units).toEqual(['hawser']);
  expect((await storedValue(player, 'scenarios')).map(({ name }) => name)).toEqual(['Scenario 1']);
  expect(player.consoleErrors).toEqual([]);
});

test('a stage that finds storage full is reported as not saved, and can be saved once there is room', async () => {
  const player = await (await visit()).openTab();
  const { page } = player;
  await openEditor(player);
  await paint(player, '9,6');
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
  const toasts = await player.record('.toast');
  await player.press('Save');
  await page.locator('.toast').first().waitFor();
  await player.screenshot('stage-not-saved');
  expect(await toasts()).toEqual(['Your stage could not be saved: this browser’s storage is full.']);
  await page.evaluate(() => localStorage.removeItem('filler'));
  await player.press('Save');
  await player.button('Saved').waitFor();
  expect(await storedValue(player, 'stage')).toHaveLength(1);
});

test('another stage is opened over unsaved work only after a question', async () => {
  const player = await (await visit()).openTab();
  await openEditor(player);
  await paint(player, '9,6');
  const painted = await storedValue(player, 'stageDraft');
  await player.press('Open');
  await importFiles(player, fileOf('yard.json', { redoubt: 'stage', format: 1, value: YARD }));
  await answer(player, 'Leave this stage unsaved?', 'Cancel');
  expect(await storedValue(player, 'stageDraft')).toEqual(painted);
  await importFiles(player, fileOf('yard.json', { redoubt: 'stage', format: 1, value: YARD }));
  await answer(player, 'Leave this stage unsaved?', 'Open anyway');
  await expect.poll(async () => (await storedValue(player, 'stageDraft')).present).toEqual(YARD);
});

test('a room plays its chosen stage as it was last saved, in whichever tab', async () => {
  const { openTab } = await startRig({}, SMALL_PHONE);
  const [host, editor] = [await openTab(), await openTab()];
  await openEditor(editor);
  await editor.press('Save');
  await host.beginMatch(async (screen) => {
    if (screen !== 'room') return;
    await host.press('Stage: drawn at random');
    await host.press('Stage 1');
    await host.button('Custom stage: Stage 1').waitFor();
    const chosen = host.wire.last('room.state').stage!.id;
    await paint(editor, '9,6');
    await editor.press('Save');
    await answer(editor, 'Replace the saved stage?', 'Replace');
    await expect.poll(() => host.wire.last('room.state').stage!.id, { timeout: 5000 }).not.toBe(chosen);
  });
  expect(host.wire.last('m.public').stageId).toBe(`custom:${'r'.repeat(24)}wrrr:`);
});

test('a 5 KB statistics file of 1.7 million objects is refused with the cause', async () => {
  const player = await (await visit()).openTab();
  await player.press('Profile');
  const json = `{"redoubt":"statistics","format":1,"value":{"matches":[${'{},'.repeat(1_700_000)}{}]}}`;
  await importFiles(player, { name: 'bomb.json.gz', mimeType: 'application/gzip', buffer: gzipSync(json) });
  await player.page
    .getByText('This file holds more than 400,000 values, which no match history does.')
    .waitFor();
});

test('a backup carries saved work to another browser, which is asked before anything is replaced', async () => {
  const { openTab, openBrowser } = await visit();
  const first = await openTab();
  await first.page.evaluate(() => {
    const { persist } = StorageManager.prototype;
    window.asked = 0;
    StorageManager.prototype.persist = function () {
      window.asked++;
      return persist.call(this);
    };
  });
  await first.toLobby('Ada');
  expect(await first.page.evaluate(() => window.asked)).toBe(0);
  await openEditor(first);
  await first.press('Open');
  await importFiles(first, fileOf('yard.json', { redoubt: 'stage', format: 1, value: YARD }));
  await dialog(first, 'Open a stage').waitFor({ state: 'detached' });
  await expect.poll(() => first.page.getByLabel('Stage name').inputValue()).toBe(YARD.name);
  await first.press('Save');
  await goTo(first, 'replays');
  await first.page.getByText('No replays yet').waitFor();
  await importFiles(first, replayFile(7));
  await first.page.getByText('Imported 1 replay.').waitFor();
  expect(await first.page.evaluate(() => window.asked)).toBe(1);
  await first.page.goto(new URL(first.page.url()).origin);
  await first.press('Settings');
  await first.press('Backup');
  const [download] = await Promise.all([first.page.waitForEvent('download'), first.press('Export')]);
  await first.screenshot('backup');
  expect(await violations(first)).toEqual([]);
  const file = {
    name: 'backup.json.gz',
    mimeType: 'application/gzip',
    buffer: readFileSync(await download.path()),
  };

  const second = await openBrowser({ ...SMALL_PHONE, locale: 'zh-CN' });
  await second.page.getByRole('textbox').fill('Bo');
  await second.page.keyboard.press('Enter');
  await second.press('设置');
  await second.press('备份');
  await second.button('导入').waitFor();
  await importFiles(second, { ...file, buffer: file.buffer.subarray(0, 300) });
  await second.page.getByText('此文件已损坏或不完整，无法解压。没有任何改动。').waitFor();
  await second.screenshot('backup-refused');
  await importFiles(second, file);
  expect(await dialog(second, '替换现有内容？').getByRole('listitem').first().innerText()).toBe('设置');
  await second.screenshot('backup-conflicts');
  expect([await violations(second), await storedValue(second, 'stage')]).toEqual([[], undefined]);
  await answer(second, '替换现有内容？', '保留现有');
  await second.page.getByText('备份已导入：对局0场，回放1份。').waitFor();
  expect([(await storedValue(second, 'settings')).nickname, await storedValue(second, 'stage')]).toEqual([
    'Bo',
    [YARD],
  ]);
  await goTo(second, 'replays');
  await expect.poll(() => listedDays(second)).toEqual([7]);
  expect([first.consoleErrors, second.consoleErrors]).toEqual([[], []]);
});
