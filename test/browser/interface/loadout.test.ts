import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { nameOf } from '#sim/text.ts';
import { word } from '#web/lib/text/wording.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';

const operators = [...content.operators.values()];
const droppable = operators.find(({ standIn }) => standIn)!;
const reserve = operators.find(({ source }) => source === 'reserve')!;

test('a loadout outlives a reload and a bad file, travels by export and import, and reaches the match', async () => {
  const player = await (await startRig({}, DESKTOP, SHIPPED)).openTab();
  const { page } = player;
  const row = ({ id }: { id: string }) =>
    page.getByRole('listitem', { name: word(nameOf('operator', id)), exact: true });
  const importFile = (written: string) =>
    page
      .locator('[type="file"]')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(written) });
  const exportFile = async (): Promise<string> => {
    const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
    return readFileSync(await download.path(), 'utf8');
  };

  await player.toLobby('Ada');
  await player.press('Loadout');
  await row(reserve).getByLabel('Skill').selectOption({ index: 1 });
  await page.getByLabel('Stand-ins').check();
  await row(droppable).getByRole('checkbox').check();
  await page.getByLabel('Custom slots').check();
  await player.press(row(reserve).getByRole('button', { name: 'Put in slot' }));
  const exported = await exportFile();

  await page.reload();
  await player.toLobby('Ada');
  await player.press('Create');
  await player.onScreen('room');
  await player.press('Loadout');
  await importFile(exported.slice(0, -9));
  await page.getByText('it is not valid JSON in UTF-8. Your loadout is unchanged.').waitFor();
  await player.press('OK');
  expect(await exportFile()).toBe(exported);
  await player.press('Reset');
  await player.press('Cancel');
  await importFile(exported.replace('"5a"', '"5b"'));
  await page.getByRole('dialog', { name: 'Replace your loadout?' }).waitFor();
  await player.press('Cancel');
  expect(await exportFile()).toBe(exported);
  await player.press('Reset');
  await player.press('Reset all');
  await player.press('OK');
  await importFile(`\uFEFF${exported.replace('"stand-ins": [', '"Stand-Ins": ["nobody",')}`);
  await page.getByText('No operator has the id “nobody”.').waitFor();
  await player.press('OK');
  await player.press('Close');

  await player.press('Start match');
  await player.onScreen('briefing');
  await player.press('Loadout');
  await row(reserve).getByRole('button').click();
  await page.getByLabel('Potential').selectOption('2');
  await expect.poll(() => player.view.ops).toEqual({ [reserve.id]: { potential: 2 } });
  const { loadout, standIns, diy } = player.view;
  expect([loadout, standIns, diy]).toEqual([
    { [reserve.id]: { skill: 1 } },
    [droppable.id],
    { '5a': { charId: reserve.id } },
  ]);
  expect(player.consoleErrors).toEqual([]);
});
