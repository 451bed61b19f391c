import { expect, test } from 'vitest';
import { WireClient } from '#test/support/wire-client.ts';
import { must } from '#test/workerd/player.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, startRig } from '../support/rig.ts';

const KEY = 'a long phrase, 口令';
const NAME = '<b>Eve</b>';
const NOTICE = '<img src=x onerror=alert(1)> {{line}} $t(ui.title.name) The server restarts at noon.';
const UPRIGHT = { width: 390, height: 844, touch: true };

/** A daily attempt that is given up at once, which is enough for an entry on the board. */
async function enterBoard(url: string, name: string): Promise<void> {
  const client = await WireClient.connect(url);
  await must(client, { t: 'hello', name, playerKey: 'a'.repeat(32) });
  await must(client, { t: 'room.create', mode: 'solo', daily: true });
  await must(client, { t: 'room.start' });
  await must(client, { t: 'g.leave' });
  client.close();
}

async function inspect(inspector: Inspector, player: Player, screen: string): Promise<void> {
  await inspector.check(screen);
  await inspector.show(UPRIGHT);
  expect.soft(await inspector.faults(), `${screen}, upright`).toEqual([]);
  await player.screenshot(`en/${screen}`);
  await inspector.show({ ...DESKTOP.viewport, touch: false });
}

test('the host posts a notice, removes a name, blocks and closes a room, and markup stays text', async () => {
  const { server, openTab, openBrowser } = await startRig(
    { ADMIN_KEY: KEY, DAILY_BUDGET: '100000' },
    DESKTOP,
  );
  await enterBoard(server.url, '<i>Mal</i>');
  const eve = await openTab();
  await eve.toLobby(NAME);
  await eve.press('Create');
  await eve.onScreen('room');

  const host = await openBrowser(DESKTOP, `${server.url}/admin`);
  const { page } = host;
  const inspector = new Inspector(host, EVERY_LANGUAGE);
  const tab = (name: string) => page.getByRole('radio', { name }).check();
  const told = (words: string) => page.getByRole('status').getByText(words, { exact: true }).waitFor();
  const signIn = async (key: string): Promise<void> => {
    await page.getByLabel('Admin key').fill(key);
    await page.keyboard.press('Enter');
  };
  await signIn('wrong');
  await told('That is not this server’s admin key.');
  await signIn(KEY);
  expect(await host.text(`[data-room="${eve.code}"] bdi`)).toBe(NAME);
  await inspect(inspector, host, 'admin-rooms');
  await tab('Figures');
  await page.getByRole('rowheader', { name: /Solo · Daily/ }).waitFor();
  await inspect(inspector, host, 'admin-figures');

  await tab('Notice');
  await page.getByLabel('New notice').fill(NOTICE);
  await page.keyboard.press('Enter');
  expect(await host.text('dialog p')).toBe(`“${NOTICE}”`);
  await host.press('Post notice');
  await expect
    .poll(async () => [await host.text('[data-posted]'), await eve.text('dialog [data-site-notice]')])
    .toEqual([NOTICE, NOTICE]);
  await inspect(inspector, host, 'admin-notice');
  await eve.screenshots('site-notice');
  await eve.page.keyboard.press('Escape');
  await eve.page.locator('[data-site-notice]').waitFor({ state: 'detached' });
  const fetched = eve.page.waitForResponse('**/api/notice');
  await eve.page.reload();
  await (await fetched).finished();
  await eve.press('Start match');
  await eve.onScreen('briefing');
  expect(await eve.page.locator('[data-site-notice]').count()).toBe(0);

  await page.getByLabel('New notice').fill('Five more minutes');
  await page.keyboard.press('Enter');
  await host.press('Post notice');
  expect(await eve.text('aside [data-site-notice]')).toBe('Five more minutes');
  await eve.screenshots('site-notice-match');
  await host.press('Clear');
  await host.press('Clear notice');
  await eve.page.locator('[data-site-notice]').waitFor({ state: 'detached' });

  await tab('Boards');
  await host.button('Remove <i>Mal</i>').waitFor();
  await inspect(inspector, host, 'admin-boards');
  await host.press('Remove <i>Mal</i>');
  await host.press('Remove name');
  await told('<i>Mal</i> is removed from the boards.');
  expect((await (await fetch(`${server.url}/api/daily`)).json()).board).toMatchObject([{ names: [] }]);

  await tab('Rooms');
  await host.press(`Block ${NAME}`);
  await host.press('Block player');
  await told(`${NAME} is blocked.`);
  await host.press(`Close room ${eve.code}`);
  await host.press('Cancel');
  expect((await fetch(`${server.url}/api/rooms/${eve.code}`)).status).toBe(200);
  await host.press(`Close room ${eve.code}`);
  await host.press('Close room');
  await eve.page.getByText('The site’s host has closed this room.').waitFor();
  await eve.press('Back to title');
  await eve.press('Co-op and more');
  await eve.press(/^Find a team/);
  await eve.press('Quick play');
  await eve.page.getByText('The site’s host has blocked you from public rooms.').waitFor();

  await tab('Blocks');
  await host.button(/^Unblock/).waitFor();
  await inspect(inspector, host, 'admin-blocks');
  await page.getByLabel('Language').selectOption('zh-Hans');
  await host.press(`解封「${NAME}」`);
  await told(`已解封「${NAME}」。`);
  expect([...host.consoleErrors, ...eve.consoleErrors]).toEqual([
    expect.stringContaining('401'),
    expect.stringContaining('403'),
  ]);
});
