import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { lookup } from '#sim/content.ts';
import { resolveRuleset, STANDARD_HOUSE } from '#sim/ruleset/index.ts';
import { violations } from '../support/audit.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, startRig } from '../support/rig.ts';

// On Calm this stage is never drawn, so a match on it has obeyed the rule.
const STAGE_ID = [...content.stages.keys()].at(-1)!;
const LEADER_ID = [...content.leaders.values()].findLast(({ hidden }) => !hidden)!.id;
const HOUSE = {
  format: 'full',
  timers: 'off',
  night: false,
  stageId: STAGE_ID,
  leaderId: LEADER_ID,
  maxShopLevel: 1,
  enemyStrength: 50,
  depth: 0,
};
const STANDARD = resolveRuleset(content, { mode: 'coop', difficulty: 'FUNNY' });

const dialog = ({ page }: Player, name: string) => page.getByRole('dialog', { name, exact: true });
const changes = ({ page }: Player) => page.locator('[data-house] span').allTextContents();
const houseOf = ({ wire }: Player) => wire.last('room.state').house;

async function audit(player: Player, name: string): Promise<void> {
  expect(await violations(player)).toEqual([]);
  await player.screenshot(`house-${name}`);
}

async function close(player: Player, name: string): Promise<void> {
  await player.page.keyboard.press('Escape');
  await dialog(player, name).waitFor({ state: 'detached' });
}

async function abandon(player: Player, way: 'Leave' | 'Abandon'): Promise<void> {
  for (const name of ['Exit', way, 'Abandon for good']) await player.press(name);
}

test('the host sets five house rules, a guest reads them, and the match obeys each and is labelled', async () => {
  const rig = await startRig({ TIME_SCALE: '16' }, { ...PHONE, deviceScaleFactor: 1 }, SHIPPED);
  const host = await rig.openTab();
  await host.toLobby('Ada');
  for (const name of ['Co-op', 'Create']) await host.press(name);
  await host.onScreen('room');
  await host.press('Calm');
  const guest = await rig.openBrowser(DESKTOP, `${rig.server.url}/?room=${host.code}`);
  await guest.page.getByLabel('Nickname').fill('Bo');
  for (const name of ['Join', 'Ready']) await guest.press(name);
  await expect.poll(() => host.button('Start match').isEnabled()).toBe(true);

  await host.press('House rules');
  const panel = dialog(host, 'House rules');
  const strength = panel.getByRole('slider', { name: 'Enemy strength' });
  await panel.getByLabel('Timers').selectOption({ label: 'Fast' });
  for (let step = 0; step < 20; step++) await strength.press('ArrowRight');
  await expect.poll(() => changes(guest)).toEqual(['Timers: Fast', 'Enemy strength: 200%']);
  await guest.button('Ready').waitFor();
  await host.press('Back to standard');
  await expect.poll(() => [houseOf(guest), houseOf(host)]).toEqual([STANDARD_HOUSE, STANDARD_HOUSE]);
  await guest.page.locator('[data-house]').waitFor({ state: 'detached' });

  await host.press(panel.getByRole('button', { name: 'Stage: Drawn at random' }));
  const stageTile = dialog(host, 'Stage').locator('[aria-pressed]').last();
  const stageName = await stageTile.getAttribute('aria-label');
  await audit(host, 'stages');
  await host.press(stageTile);
  const leaderName = (await panel.getByLabel('Leader').locator('option').last().textContent())!;
  await panel.getByLabel('Timers').selectOption({ label: 'Off' });
  await panel.getByLabel('Leader').selectOption({ label: leaderName });
  await panel.getByLabel('Top shop level').selectOption({ label: '1' });
  await strength.tap({ position: { x: 2, y: 22 } });
  await audit(host, 'panel');
  await close(host, 'House rules');
  await expect.poll(() => houseOf(guest)).toEqual(HOUSE);
  const listed = [
    'Timers: Off',
    `Stage: ${stageName}`,
    `Leader: ${leaderName}`,
    'Top shop level: 1',
    'Enemy strength: 50%',
  ];
  const showsLabel = async (player: Player, name: string): Promise<void> => {
    await expect.poll(() => changes(player)).toEqual(listed);
    await audit(player, name);
  };
  await showsLabel(host, 'room');

  await guest.button('House rules').press('Enter');
  const read = dialog(guest, 'House rules');
  await expect
    .poll(() => read.locator('dd bdi').allTextContents())
    .toEqual(['Off', 'Off', stageName, leaderName, '1', '50%']);
  expect(await read.locator('select, input').count()).toBe(0);
  await audit(guest, 'panel');
  await close(guest, 'House rules');
  await guest.press('Ready');
  await host.press('Start match');

  await host.onScreen('briefing');
  await showsLabel(host, 'briefing');
  expect(STANDARD.setup.stageIds).not.toContain(STAGE_ID);
  await expect
    .poll(() => guest.wire.last('m.public'))
    .toMatchObject({ stageId: STAGE_ID, bossId: LEADER_ID, deadline: 0 });
  await guest.press(leaderName);
  const { pool, teamPool = pool } = lookup(content.leaders, LEADER_ID);
  // Half of it for each of the two players.
  expect(await guest.text('[data-stat="maxHp"] b')).toBe(teamPool.FUNNY.toLocaleString('en'));
  await guest.page.keyboard.press('Escape');
  for (const player of [host, guest]) await player.press('Ready');
  await host.onScreen('draft');
  for (let turn = 0; turn < 2; turn++) {
    const picker = () => [host, guest].find((player) => player.botIntent()?.t === 'g.band');
    await expect.poll(picker).toBeDefined();
    await picker()!.perform(picker()!.botIntent());
  }

  await host.reaches('PREP', 1);
  expect(host.wire.last('m.public').deadline).toBe(0);
  const level = host.page.locator('[data-level="1"]');
  expect([await level.isDisabled(), await level.locator('.pips i').count()]).toEqual([true, 1]);
  for (const player of [host, guest]) await player.ready();
  await host.reaches('PREP', 2);
  await guest.reaches('PREP', 2);
  await abandon(guest, 'Leave');
  await guest.onScreen('title');
  await abandon(host, 'Abandon');
  await host.onScreen('result');
  await showsLabel(host, 'result');

  await guest.press('Profile');
  await guest.page.getByRole('radio', { name: 'Overview' }).check();
  expect(await guest.page.getByRole('radio', { name: 'House' }).isChecked()).toBe(true);
  await guest.press(guest.page.getByRole('radio', { name: 'Standard' }));
  expect(await guest.page.locator('.headlines b').first().textContent()).toBe('0');
  await audit(guest, 'statistics');
  await guest.press(guest.page.getByRole('radio', { name: 'History' }));
  await showsLabel(guest, 'history');

  await host.press('Watch replay');
  await host.page.locator('.labels').getByText('House rules').waitFor();
  await audit(host, 'viewer');
  await host.page.evaluate(() => (location.hash = 'replays'));
  await expect.poll(() => host.page.locator('a [data-house] span').allTextContents()).toEqual(listed);
  await audit(host, 'library');
  for (const { wire, consoleErrors } of [host, guest])
    expect([wire.all('error'), consoleErrors]).toEqual([[], []]);
}, 240_000);
