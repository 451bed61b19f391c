import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { violations } from '../support/audit.ts';
import { obstructions } from '../support/obstructions.ts';
import type { Player } from '../support/player.ts';
import { PHONE, startRig } from '../support/rig.ts';
import { WAVE_SIZE } from '../support/steady-content.ts';

const SMALL_PHONE = { ...PHONE, deviceScaleFactor: 1, viewport: { width: 640, height: 360 } };
const NAME = '<b>x</b>';
const STAGE = {
  name: NAME,
  board: ['mmmrrrr', 'rrrrrrr', 'rrrrrrr', 'rrr#rrr'],
  crates: [{ row: 11, col: 5 }],
  blowers: [8],
};
const STAGE_ID = 'custom:mmmrrrrrrRrrrrrrrrrrrrrrwrrr:8';

const cell = ({ page }: Player, tile: string) => page.locator(`[data-tile="${tile}"]`);
const routes = ({ page }: Player) =>
  page
    .locator('[role="grid"] [data-route] .line')
    .evaluateAll((all) => all.map((line) => line.getAttribute('d')));
const verdict = ({ page }: Player) => page.locator('.side [role="status"] p').allInnerTexts();
const nameField = ({ page }: Player) => page.getByLabel('Stage name');

async function stroke(player: Player, ...tiles: string[]): Promise<void> {
  for (const [index, tile] of tiles.entries()) {
    const { x, y, width, height } = (await cell(player, tile).boundingBox())!;
    expect(Math.round(Math.min(width, height))).toBeGreaterThanOrEqual(44);
    await player.hand[index === 0 ? 'down' : 'move']({ x: x + width / 2, y: y + height / 2 });
  }
  await player.hand.up();
}

async function paintAndSave(player: Player): Promise<void> {
  const { page } = player;
  await page.evaluate(() => (location.hash = 'stages'));
  await player.onScreen('stages');
  const open = await routes(player);
  expect(open).toHaveLength(2);

  await stroke(player, '12,6', '9,6');
  await expect.poll(() => routes(player)).toEqual([]);
  expect((await verdict(player)).join()).toMatch(
    /lower gate cannot reach the goal.*upper gate cannot reach/s,
  );
  expect(await page.locator('[data-fault]').count()).toBe(2);
  expect([await player.button('Save').isEnabled(), await player.button('Try').isEnabled()]).toEqual([
    false,
    false,
  ]);
  expect([await violations(player), await obstructions(player)]).toEqual([[], []]);
  await player.screenshot('stages-faults');

  await player.press('Undo');
  await expect.poll(() => routes(player)).toEqual(open);
  await stroke(player, '9,6');
  await expect.poll(async () => (await routes(player))[1]).not.toBe(open[1]);

  await cell(player, '12,3').focus();
  const keys = '5 Shift+ArrowRight Shift+ArrowRight ArrowDown 0 Space ArrowRight Space Control+z';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await stroke(player, '13,8');
  await nameField(player).fill(NAME);
  await player.press('Save');
  await page.getByText(`Saved “${NAME}”`).waitFor();
}

async function keepWorkThroughFiles(player: Player): Promise<void> {
  const { page } = player;
  const importFile = (value: object) =>
    page.locator('[type="file"]').setInputFiles({
      name: 'stage.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify({ redoubt: 'stage', format: 1, value })),
    });
  await player.press('Open');
  await player.button(NAME).waitFor();
  expect(await violations(player)).toEqual([]);
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).value).toEqual(STAGE);

  await importFile({ ...STAGE, blowers: [2] });
  await page.getByText('This file is damaged at “value.blowers.0”.').waitFor();
  await importFile({ ...STAGE, name: 'Shut', board: STAGE.board.with(3, '#rrrrrr') });
  await expect.poll(() => verdict(player)).toHaveLength(2);
  expect(await player.button('Save').isEnabled()).toBe(false);

  await page.reload();
  expect(await nameField(player).inputValue()).toBe('Shut');
  await player.press('Undo');
  await player.button('Saved').waitFor();
  await player.press('Try');
  await player.onScreen('lab');
  await player.press(page.getByRole('link', { name: 'Stages' }));
  expect(await nameField(player).inputValue()).toBe(NAME);
}

async function openAnalysis(player: Player): Promise<void> {
  await player.press('Battle meter');
  await player.press('Analysis');
  await player.page.getByRole('img', { name: /^Map of the field/ }).waitFor();
}

async function closeAnalysis({ page }: Player): Promise<void> {
  for (const name of ['Analysis', 'Battle meter']) {
    const dialog = page.getByRole('dialog', { name, exact: true });
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
  }
}

test('a stage is painted on a phone, saved, chosen in a room, played to the end and analysed', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '16' }, SMALL_PHONE);
  const player = await openTab();
  const { page, wire } = player;
  const analysis = page.getByRole('dialog', { name: 'Analysis' });
  const showTab = (name: string) => player.press(analysis.getByRole('radio', { name }));

  await paintAndSave(player);
  await keepWorkThroughFiles(player);
  await player.press('Back to the game');
  await player.beginMatch(async (screen) => {
    if (screen !== 'room') return;
    await player.press('Stage: drawn at random');
    await player.press(NAME);
    await player.button(`Custom stage: ${NAME}`).waitFor();
  });
  expect(wire.last('m.public').stageId).toBe(STAGE_ID);

  // With nobody on the board, the whole wave gets through.
  const lpAtStart = player.view.lp;
  await player.ready();
  await player.reaches('PREP', 2);
  await openAnalysis(player);
  await analysis.getByRole('img', { name: `Map of the field. Kills: 0. Leaks: ${WAVE_SIZE}.` }).waitFor();
  await analysis.getByRole('button', { name: new RegExp(`×${WAVE_SIZE} Was never blocked`) }).waitFor();
  expect(await violations(player)).toEqual([]);
  await player.screenshot('analysis-map');
  await closeAnalysis(player);

  await player.press('Exit');
  await player.press('Step away');
  await player.onScreen('result', { timeout: 90_000 });
  const result = wire.last('m.result');
  expect(result).toMatchObject({ victory: true, stageId: STAGE_ID });
  await page.locator('mark', { hasText: 'Custom stage' }).waitFor();
  expect((await server.verifyCounts())?.mismatches).toBe(0);

  await openAnalysis(player);
  for (const tab of ['Damage', 'Totals', 'Rounds']) {
    await showTab(tab);
    expect(await violations(player)).toEqual([]);
    await player.screenshot(`analysis-${tab}`);
  }
  await player.press(analysis.getByText('As a table').first());
  const firstAndLastLp = async (): Promise<number[]> => {
    const lps = await analysis.getByRole('table').getByRole('cell').allInnerTexts();
    return [lps[0], lps.at(-1)].map(Number);
  };
  await expect.poll(firstAndLastLp).toEqual([lpAtStart - WAVE_SIZE, result.players[0]!.lp]);
  expect([wire.all('error'), player.consoleErrors]).toEqual([[], []]);
});
