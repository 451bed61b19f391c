import { expect, test } from 'vitest';
import { fileText } from '#protocol/files.ts';
import { STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { record } from '#test/web/features/statistics/records.ts';
import { STATISTICS_FILE } from '#web/features/statistics/record.ts';
import { violations } from '../support/audit.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, startRig } from '../support/rig.ts';

const WIN = record(1, { difficulty: 'ABYSS', outcome: 'victory', house: { ...STANDARD_HOUSE, depth: 8 } });

const radio = ({ page }: Player, name: RegExp) => page.getByRole('radio', { name });
const choices = ({ page }: Player) => page.locator('dialog input:enabled').count();
const marks = ({ page }: Player, within: string) => page.locator(`${within} mark`).allTextContents();

async function audit(player: Player, name: string): Promise<void> {
  expect(await violations(player)).toEqual([]);
  await player.screenshot(`depth-${name}`);
}

async function close({ page }: Player): Promise<void> {
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

test('the host picks an unlocked depth and an AI’s level, a guest reads both, and the match shows them', async () => {
  const rig = await startRig({ WAIT_SCALE: '0.1' }, { ...PHONE, deviceScaleFactor: 1 }, SHIPPED);
  const host = await rig.openTab();
  await host.press('Profile');
  await host.page.getByRole('radio', { name: 'Overview' }).check();
  const buffer = Buffer.from(fileText(STATISTICS_FILE, { matches: [WIN] }));
  await host.page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'text/json', buffer });
  await host.page.getByText('1 match was added').waitFor();
  await host.page.keyboard.press('Escape');
  await host.page.getByRole('rowheader', { name: 'Abyss, depth 8' }).waitFor();
  await close(host);
  await host.toLobby('Ada');
  for (const name of ['Co-op', 'Abyss', 'Create', 'Add AI']) await host.press(name);
  const guest = await rig.openBrowser(DESKTOP, `${rig.server.url}/?room=${host.code}`);
  await guest.page.getByLabel('Nickname').fill('Bo');
  await guest.press('Join');

  await host.press('Level of AI 2: Regular');
  await host.press(radio(host, /^Expert/));
  await audit(host, 'levels');
  await close(host);
  await guest.button('Level of AI 2: Expert').press('Enter');
  expect([await radio(guest, /^Expert/).isChecked(), await choices(guest)]).toEqual([true, 0]);
  await close(guest);

  await host.press('Depth 0');
  expect([await host.text('[data-hint]'), await choices(host)]).toEqual([
    'Win at depth 9 in this browser, with no house rules, to unlock depth 10.',
    10,
  ]);
  await host.press(radio(host, /^8\. Lean Season From round 10, income is 1 lower\.$/));
  await host.page.keyboard.press('ArrowDown');
  await audit(host, 'panel');
  await close(host);
  await guest.press('Depth 9');
  expect([await radio(guest, /^9\./).isChecked(), await choices(guest)]).toEqual([true, 0]);
  await audit(guest, 'panel');
  await close(guest);
  await guest.page.locator('[data-house]').getByText('Long Teeth').waitFor();

  await host.press('House rules');
  await host.page.getByRole('slider').press('ArrowLeft');
  await host.page.getByText('This match earns no trophies').waitFor();
  await audit(host, 'trophies');
  await close(host);
  await expect.poll(() => marks(guest, '[data-house]')).toEqual(['Depth 9', 'House rules']);
  for (const player of [host, guest]) await audit(player, 'room');
  await guest.press('Ready');
  await host.press('Start match');

  for (const player of [host, guest]) {
    await player.onScreen('briefing');
    expect(await player.page.locator('[data-house] [title]').count()).toBe(9);
    await audit(player, 'briefing');
  }
  for (const player of [host, guest]) await player.press('Ready');
  await host.onScreen('draft');
  for (let turn = 0; turn < 2; turn++) {
    const picker = () => [host, guest].find((player) => player.botIntent()?.t === 'g.band');
    await expect.poll(picker).toBeDefined();
    await picker()!.perform(picker()!.botIntent());
  }
  for (const player of [host, guest]) {
    await player.reaches('PREP', 1);
    await player.page.getByRole('button', { name: /^AI 2 · Expert/ }).waitFor();
    expect(await marks(player, '.labels')).toEqual(['Depth 9', 'House rules']);
    await audit(player, 'prep');
    await player.press(player.page.locator('button.setup'));
    await player.page.locator('[data-handicaps]').getByText('Enemies have 8% more ATK.').waitFor();
    await player.screenshot('depth-setup');
    expect([player.wire.all('error'), player.consoleErrors]).toEqual([[], []]);
  }
}, 240_000);
