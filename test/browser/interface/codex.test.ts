import { expect, test } from 'vitest';
import { PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

test('the Codex loads on demand from the title, and works by keyboard alone', async () => {
  const player = await (await startRig({}, {}, SHIPPED)).openTab();
  const { page } = player;
  /** Whether any script so far holds an operator's id or name. */
  const hasContent = () =>
    page.evaluate(async () => {
      const urls = performance.getEntriesByType('resource').map(({ name }) => name);
      const scripts = urls.filter((url) => url.endsWith('.js')).map(async (url) => (await fetch(url)).text());
      return (await Promise.all(scripts)).some((script) => /whistler/i.test(script));
    });
  await page.locator('img').first().waitFor();
  expect(await hasContent()).toBe(false);

  await player.button('Codex').press('Enter');
  const card = page.getByRole('article');
  await card.waitFor();
  expect(await hasContent()).toBe(true);
  await page.keyboard.type('wolf pack');
  await card.getByRole('heading', { name: 'Wolf Pack', exact: true }).waitFor();
  await page.keyboard.press('ArrowDown');
  await card.getByRole('heading', { name: 'Whistler' }).waitFor();
  expect(await card.getByRole('heading', { name: /^Skill/ }).count()).toBe(
    SHIPPED.content.operators.get('whistler')!.normal.skills.length,
  );
  await card
    .getByRole('img', { name: /^Range/ })
    .first()
    .waitFor();
  await page.keyboard.press('Escape');
  await card.waitFor({ state: 'detached' });
  expect(player.consoleErrors).toEqual([]);
});

test('on a phone in a match, a tapped tile opens its card, and the Codex keeps the hotkeys to itself', async () => {
  const stage = new Stage({ humans: ['Ada'], build: SHIPPED });
  stage.edit((match) => (match.setup.stageId = 'smelters-slip'));
  stage.skipTo('PREP');
  const player = await stage.seat({ device: PHONE });
  const { page } = player;
  await player.inPhase('PREP', 1);
  await player.tapAt(await player.pointOf({ area: 'board', row: 11, col: 6 }));
  await page.getByRole('complementary').getByRole('heading', { name: 'Hot Ore' }).waitFor();

  await player.press('Settings');
  await player.press('Codex');
  await player.press(page.getByRole('radio', { name: /^Statuses/ }));
  await player.press(page.getByRole('combobox'));
  await page.keyboard.type('freeze');
  await player.press(page.getByRole('option', { name: /^Cold/ }));
  await page.getByRole('article').getByText('A second Cold turns into Freeze.').waitFor();
  expect([player.wire.intents(), player.consoleErrors]).toEqual([[], []]);
});
