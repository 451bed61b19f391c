import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

test('a battle leaves a meter, and a match leaves statistics that survive a bad file and a round trip', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0, 1]));
  stage.skipTo('COMBAT');
  const player = await stage.seat();
  const { page } = player;
  const dismiss = async (words: string): Promise<void> => {
    await page.getByText(words).waitFor();
    await page.keyboard.press('Escape');
    await page.getByText(words).waitFor({ state: 'detached' });
  };
  const importFile = (written: string) =>
    page
      .locator('[type="file"]')
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(written) });

  await player.button('Battle meter').waitFor();
  stage.skipTo('PREP');
  await player.reaches('PREP', 2);
  await player.button('Battle meter').press('Enter');
  await page.getByRole('columnheader', { name: 'Healing received' }).waitFor();
  await expect.poll(() => page.getByRole('rowheader').count()).toBe(stage.match.players[0]!.board.length);
  await page.keyboard.press('Escape');

  for (const name of ['Exit', 'Leave', 'Abandon for good']) await player.press(name);
  await player.onScreen('title');
  await player.button('Profile').press('Enter');
  await page.getByRole('radio', { name: 'Overview' }).check();
  await page.getByRole('img', { name: 'Abandoned. Rounds passed: 1' }).waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), player.press('Export')]);
  const exported = readFileSync(await download.path(), 'utf8');
  await importFile(exported.slice(0, -9));
  await dismiss('it is not valid JSON in UTF-8. Your statistics are unchanged.');
  await importFile(exported);
  await dismiss('0 matches were added, of 1 in the file.');
  await player.press('Clear');
  await player.press('Clear for good');
  await page.getByText('No matches yet.').waitFor();
  await importFile(exported);
  await dismiss('1 match was added, of 1 in the file.');
  expect(player.consoleErrors).toEqual([]);
});
