import { expect, test } from 'vitest';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import { PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const TILES = [
  { row: 9, col: 4 },
  { row: 10, col: 4 },
  { row: 9, col: 8 },
];

test("on a phone, a bond past its top tier shows that tier, and its card gives today's value with the formula behind a tap", async () => {
  const stage = new Stage({ humans: ['Ada'], build: SHIPPED });
  stage.edit((match) => (match.setup.stageId = 'gannet-quay'));
  stage.skipTo('PREP');
  const members = [...SHIPPED.content.operators.values()]
    .filter(({ bonds, source }) => !source && bonds.includes('rekindle'))
    .slice(0, 3);
  stage.edit((match, content) => {
    const owner = match.players[0]!;
    owner.layers.rekindle = 60;
    for (const { id } of members) give(match, content, 0, id);
  });
  const player = await stage.seat({ device: PHONE });
  const { page } = player;
  await player.inPhase('PREP', 1);
  for (const [index, { id }] of members.entries()) {
    const { uid } = player.view.hand.find((piece) => piece?.id === id)!;
    await player.perform({ t: 'g.move', uid, to: { area: 'board', ...TILES[index]! }, dir: 'RIGHT' });
  }
  await player.press(
    page.locator('.fold button[aria-expanded="false"]', { has: page.locator('[data-count]') }),
  );
  const bond = page.locator('[data-bond="rekindle"]');
  await expect.poll(() => bond.locator('.name span').textContent()).toBe('2/2');
  expect(player.view.bonds.find(({ bondId }) => bondId === 'rekindle')!.count).toBe(3);

  await player.press(bond);
  const rule = page.locator('p', { hasText: 'gains 15 SP' });
  const { layers } = player.view.bonds.find(({ bondId }) => bondId === 'rekindle')!;
  const chance = Number((20 + 0.35 * layers).toFixed(3));
  expect(await rule.innerText()).toBe(
    `Each of your operators gains 15 SP when its skill ends (${chance}% chance). Needs 40 layers.`,
  );
  await player.press(rule.locator('[data-keyword="formula.layers"]'));
  expect(await page.getByRole('tooltip').innerText()).toBe(
    `Grows with layers\n20, plus 0.35 for each layer. With ${layers} layers, that is ${chance}.`,
  );
  await player.screenshot('formula');
  await player.select(player.view.board[0]!.uid);
  await page.locator('[data-role]').waitFor();
  await player.screenshot('role');
  expect(player.consoleErrors).toEqual([]);
});

test('the Codex gives an operator its role line, and opens a formula by mouse and by key', async () => {
  const player = await (await startRig({}, {}, SHIPPED)).openTab();
  const { page } = player;
  const card = page.getByRole('article');
  await player.press('Codex');
  await card.getByText('An eager flag-bearer').waitFor();
  await page.getByRole('combobox', { name: 'Search names and rules' }).fill('rekindle');
  await card.getByRole('heading', { name: 'Rekindle', exact: true }).waitFor();
  const numbers = card.locator('[data-keyword="formula.layers"]');
  expect(await numbers.allInnerTexts()).toEqual(['20', '34']);
  await numbers.first().hover();
  await page.getByRole('tooltip').getByText('With 0 layers, that is 20.').waitFor();
  await page.mouse.move(0, 0);
  await numbers.first().focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.getByRole('tooltip').getByText('With 40 layers, that is 34.').waitFor();
  await page.keyboard.press('Escape');
  await new Inspector(player, EVERY_LANGUAGE).check('codex-bond');
  expect(player.consoleErrors).toEqual([]);
});
