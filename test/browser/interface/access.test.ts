import type { Locator } from 'playwright-core';
import { expect, test } from 'vitest';
import { violations } from '../support/audit.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const MOST_TABS = 80;

const hasFocus = (target: Locator): Promise<boolean> =>
  target.evaluate((element) => element === document.activeElement);

async function keys({ page }: Player, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

/** Tabs to a control and presses Enter on it. */
async function choose(player: Player, name: string | RegExp | Locator, key = 'Tab'): Promise<void> {
  const target = typeof name === 'string' || name instanceof RegExp ? player.button(name) : name;
  const element = (await target.elementHandle())!;
  for (let tabs = 0; !(await element.evaluate((each) => each === document.activeElement)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`Tab does not reach ${target}`);
    await keys(player, key);
  }
  await keys(player, 'Enter');
}

async function audit(player: Player, screen: string): Promise<void> {
  expect.soft(await violations(player), screen).toEqual([]);
}

/** Opens a dialog, audits it, and checks that Esc gives the focus back. */
async function visit(player: Player, name: string, key = 'Tab'): Promise<void> {
  await choose(player, name, key);
  await player.page.locator('dialog[open]', { hasNotText: 'Loading…' }).waitFor();
  await audit(player, name);
  await keys(player, 'Escape');
  await player.page.locator('dialog').waitFor({ state: 'detached' });
  await expect.poll(() => hasFocus(player.button(name))).toBe(true);
}

test('a round is played by keyboard alone, and axe finds nothing serious on the way', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '8' }, { ...DESKTOP, reducedMotion: 'reduce' });
  const player = await openTab();
  const { page, wire } = player;
  const reach = async (screen: string): Promise<void> => {
    await player.onScreen(screen);
    await audit(player, screen);
  };

  await reach('title');
  for (const dialog of ['Settings', 'How to play', 'Codex']) await visit(player, dialog);
  await choose(player, page.getByLabel('Nickname'), 'Shift+Tab');
  await page.keyboard.type('Keeper');
  await keys(player, 'Enter');
  await reach('lobby');
  await visit(player, 'Loadout');
  await choose(player, 'Create');
  await reach('room');
  await choose(player, 'Start match');
  await reach('briefing');
  expect.soft(await hasFocus(page.locator('h1'))).toBe(true);
  await choose(player, 'Ready');
  await reach('draft');
  await choose(player, page.locator('[data-strategy]:checked'));
  await choose(player, 'Confirm');
  await player.inPhase('PREP', 1);
  const { funds, lp } = player.view;
  expect(await player.text('[data-announcer]')).toBe(
    `Round 1: preparation. You have ${funds} to spend and ${lp} LP.`,
  );
  const before = wire.intents().length;

  // To the hand, down to the shop, and two presses on its first card.
  await keys(player, 'ArrowDown', 'ArrowDown', 'Enter');
  await audit(player, 'prep');
  await keys(player, 'Enter');
  await page.getByText('Sold', { exact: true }).waitFor();
  const { uid } = player.view.hand[9]!;
  await keys(player, 'ArrowUp', 'Enter', 'Enter', 'ArrowUp');
  const cursor = page.locator('[data-cursor]');
  for (let steps = 0; steps < 8 && (await cursor.getAttribute('data-cursor')) !== 'board-9-4'; steps++) {
    await keys(player, 'ArrowLeft');
  }
  expect(await cursor.textContent()).toMatch(/^Row 4, column 3\s+Enter: put .+ here$/);
  await player.screenshots('cursor');
  await keys(player, 'Enter', 'ArrowUp');
  await audit(player, 'wheel');
  expect(await page.locator('.wheel svg').evaluate((svg) => getComputedStyle(svg).animationDuration)).toBe(
    '0s',
  );
  await keys(player, 'Enter');
  await expect.poll(() => player.view.board).toMatchObject([{ uid, row: 9, col: 4, dir: 'UP' }]);
  expect(await hasFocus(cursor)).toBe(true);

  // This dialog is removed by its own button, and never closed.
  await keys(player, 'Space');
  await choose(player, 'Keep shopping', 'Shift+Tab');
  await expect.poll(() => hasFocus(cursor)).toBe(true);

  const announced = await player.record('[role="status"] h2');
  await keys(player, 'Space', 'Enter');
  await player.reaches('PREP', 2);
  expect(await announced()).toEqual(expect.arrayContaining(['Battle', 'Round 2']));
  expect(
    wire
      .intents()
      .slice(before)
      .map(({ t }) => t),
  ).toEqual(['g.buy', 'g.move', 'g.ready']);

  await choose(player, 'Exit');
  await audit(player, 'exit');
  await choose(player, 'Abandon');
  await choose(player, 'Abandon for good');
  await reach('result');
  expect(player.consoleErrors).toEqual([]);
}, 240_000);

test('a rebound key works at once, shows on its button and is kept; diagnostics name nobody', async () => {
  const stage = new Stage({ humans: ['Adalind'], bots: 1 });
  stage.skipTo('PREP');
  const player = await stage.seat({
    device: { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] },
  });
  const { page, wire } = player;
  await player.inPhase('PREP', 1);
  await player.press('Settings');
  await player.press('Hotkeys');
  await page.getByLabel('Name of a new profile').fill('<b>x</b>');
  await keys(player, 'Enter');
  await player.press(page.locator('[data-action="refresh"]'));
  await keys(player, 'Escape', 'Enter', 'Enter');
  await page.getByText('That key cannot be a hotkey.').waitFor();
  await keys(player, 'f');
  await page.getByText('Freeze had that key, so it swapped with Refresh.').waitFor();
  await audit(player, 'hotkeys');
  await player.screenshot('hotkeys');
  await page
    .locator('[type="file"]')
    .setInputFiles({ name: 'keys.json', mimeType: 'application/json', buffer: Buffer.from('{"redoubt":') });
  await page.getByText('This file is damaged or cut short').waitFor();
  expect(await page.getByLabel('Profile', { exact: true }).inputValue()).toBe('<b>x</b>');
  await keys(player, 'Escape');
  await player.screenshot('settings');
  await keys(player, 'Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await player.button('Freeze').locator('kbd').getAttribute('data-key')).toBe('R');

  await page.reload();
  await player.inPhase('PREP', 1);
  await keys(player, 'r');
  await expect.poll(() => wire.intents().map(({ t }) => t)).toEqual(['g.freeze']);

  await player.ready();
  await player.reaches('COMBAT', 1);
  await page.locator('[data-resolved]').waitFor();
  await stage.whileHeld(async () => {
    await audit(player, 'combat');
    await page.evaluate((code) => console.error(`Adalind lost ${code}`), player.code);
    await player.press('Settings');
    await player.press('Copy diagnostics');
    await page.getByText('Copied, with names').waitFor();
  });
  const report = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.parse(report)).toMatchObject({
    phase: 'COMBAT',
    round: 1,
    errors: ['*** lost ***'],
    battle: wire.last('b.start').spec,
  });
  expect(report).not.toMatch(new RegExp(`Adalind|${player.code}`));
}, 240_000);

test('past the gates the cursor enters the pen, opens the card of an enemy there, and Esc leads back', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  const player = await stage.seat();
  const { page } = player;
  const cursor = page.locator('[data-cursor]');
  await player.inPhase('PREP', 1);
  await keys(player, 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight');
  expect(await cursor.textContent()).toMatch(/^Coming enemy 1 of 1\s+Sand Grub\s+Enter: select$/);
  await player.twoFrames();
  await player.screenshot('pen-cursor');
  await keys(player, 'Enter');
  await page.getByRole('complementary').getByRole('heading', { name: 'Sand Grub' }).waitFor();
  await keys(player, 'Escape', 'Escape');
  expect([await cursor.getAttribute('data-cursor'), await hasFocus(cursor)]).toEqual(['board-9-10', true]);
});

test('arrows and Enter take a contingency card', async () => {
  const stage = new Stage({ humans: ['Ada'], bots: 1, build: SHIPPED });
  stage.edit((match) => (match.round = 2));
  stage.skipTo('SP_DRAFT');
  const player = await stage.seat();
  await player.page.getByText('Your turn.').waitFor();
  const second = await player.page.locator('[data-choice]:enabled').nth(1).getAttribute('data-choice');
  await keys(player, 'ArrowRight', 'ArrowRight', 'Enter');
  await audit(player, 'contingency');
  await keys(player, 'Enter');
  await expect.poll(() => player.wire.intents()).toMatchObject([{ t: 'g.choice', idx: Number(second) }]);
});

test('damaged settings are backed up, and game data that fails to load gets a message', async () => {
  const { openTab } = await startRig({}, DESKTOP);
  const player = await openTab();
  const { page } = player;
  await page.evaluate(() => localStorage.setItem('redoubt.keys', '{"format":1,'));
  const notices = page.getByText('The saved hotkey set could not be read. A backup was kept.').waitFor();
  await Promise.all([notices, page.reload()]);
  expect(await page.evaluate(() => localStorage.getItem('redoubt.keys.backup'))).toBe('{"format":1,');

  await page.route('**/assets/rules-en-*.js', (route) => route.abort());
  await player.toLobby('Keeper');
  await player.press('Create');
  await page.getByRole('dialog', { name: 'Part of the game did not load' }).waitFor();
  await audit(player, 'load failed');
  await page.reload();
  expect(
    await page.evaluate(() => JSON.parse(localStorage.getItem('redoubt.settings')!).value.nickname),
  ).toBe('Keeper');
});
