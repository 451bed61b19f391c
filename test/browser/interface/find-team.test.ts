import { expect, onTestFinished, test } from 'vitest';
import { encode } from 'uqr';
import type { ClientMessage } from '#protocol/index.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { EVERY_LANGUAGE, Inspector, type Display } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, startRig, type Rig } from '../support/rig.ts';

const UPRIGHT: Display = { width: 390, height: 844, touch: true };
const NARROW: Display = { width: 667, height: 375, touch: true };
const PUBLIC: ClientMessage = { t: 'room.setPublic', on: true };
const ADD_BOT: ClientMessage = { t: 'room.addBot' };

const seats = ({ page }: Player): Promise<string[]> => page.locator('[data-seat] bdi').allTextContents();

async function onWire({ server }: Rig, requests: ClientMessage[], code?: string): Promise<WireClient> {
  const client = await WireClient.connect(server.url, code);
  onTestFinished(() => client.close());
  await client.ask({ t: 'hello', name: code ? 'Long-watcher' : 'Cy' });
  for (const request of requests) expect(await client.ask(request), request.t).toBe('OK');
  return client;
}

const hostOnWire = (rig: Rig, ...requests: ClientMessage[]): Promise<WireClient> =>
  onWire(rig, [{ t: 'room.create', mode: 'coop', difficulty: 'HARD' }, ...requests]);

async function toFinder(player: Player, name: string): Promise<Player> {
  await player.toLobby(name);
  await player.press('Find a team');
  await player.onScreen('find-team');
  return player;
}

/** At the usual sizes, and at two more in which nothing may need scrolling sideways. */
async function inspect(player: Player, screen: string, language = 'en'): Promise<void> {
  const inspector = new Inspector(player, [...new Set([language, ...EVERY_LANGUAGE])]);
  await inspector.stopPainting();
  await inspector.check(screen);
  for (const display of [NARROW, UPRIGHT]) {
    await inspector.show(display);
    expect.soft(await inspector.faults(), `${screen} at ${display.width}`).toEqual([]);
    const hidden = await player.page
      .locator('main .body')
      .first()
      .evaluate((body) => [body.scrollWidth - body.clientWidth, body.scrollHeight - body.clientHeight]);
    expect.soft(hidden, `${screen} at ${display.width}`).toEqual([0, 0]);
    await player.screenshot(`${language}/${screen}`);
  }
}

test('two strangers, one on a phone, go from the title to one briefing with no code', async () => {
  const rig = await startRig({ WAIT_SCALE: '0.1' }, DESKTOP);
  const ada = await toFinder(await rig.openTab(), 'Ada');
  await ada.page.getByText('No public room is open.').waitFor();
  await ada.screenshot('find-team-empty');
  for (const name of ['Rough', 'Short match', 'Quick play']) await ada.button(name).press('Enter');
  await ada.onScreen('room');

  const bo = await toFinder(await rig.openBrowser(PHONE), 'Bo');
  for (const name of ['Rough', 'Short match', 'Quick play']) await bo.press(name);
  await expect.poll(() => seats(bo)).toEqual(['Ada', 'Bo']);
  await bo.press('Talk');
  await bo.page.getByText('Quick phrases only').waitFor();
  await ada.press('Talk');
  await ada.screenshot('phrases-only');
  await ada.press(ada.page.getByRole('switch', { name: 'Free chat' }));
  await bo.page.getByLabel('Say something').waitFor();
  for (const player of [ada, bo]) await player.press('Close');

  await bo.press('Ready');
  await ada.page.getByRole('timer').getByText('Starts in').waitFor();
  await Promise.all([ada, bo].map((player) => player.screenshot('public-countdown')));
  await ada.press('Start match');
  for (const player of [ada, bo]) {
    await player.onScreen('briefing');
    expect(player.wire.last('m.public').players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    expect(player.wire.last('room.state')).toMatchObject({
      code: ada.code,
      difficulty: 'NORMAL',
      house: { format: 'short' },
    });
  }
  await ada.press(/^Pause the match/);
  await bo.page.getByText(/^Ada paused\. The match goes on in \d+ s\.$/).waitFor();
  expect([...ada.consoleErrors, ...bo.consoleErrors]).toEqual([]);
});

test('quick play that loses its place tries another room, and then offers to start with AI', async () => {
  const rig = await startRig({ WAIT_SCALE: '10' }, PHONE);
  const { code } = (await hostOnWire(rig, ADD_BOT, ADD_BOT, ADD_BOT)).last('welcome');
  const player = await toFinder(await rig.openTab(), 'Bo');
  const avoided: unknown[] = [];
  await player.page.route('**/api/quick', (route) => {
    avoided.push(route.request().postDataJSON().avoid);
    if (avoided.length === 1) return route.fulfill({ status: 503 });
    return avoided.length === 2 ? route.fulfill({ json: { code } }) : route.continue();
  });
  await player.press('Quick play');
  await player.page.getByRole('dialog', { name: 'Quick play failed' }).waitFor();
  await player.press('Retry');
  await player.button('Start with AI').waitFor();
  expect(avoided).toEqual([[], [], [code]]);

  await rig.server.restart();
  await expect.poll(() => player.wire.last('welcome').resumed, { timeout: 30_000 }).toBe(true);
  await player.page.getByText('Connection lost').waitFor({ state: 'detached' });
  await player.screenshot('ai-offer');
  await player.press('Start with AI');
  await player.onScreen('briefing');
  expect(player.wire.last('m.public').players.map(({ isBot }) => isBot)).toEqual([false, true, true, true]);
});

test('the list shows public rooms only, is fetched only when asked for, and leads to an AI’s seat', async () => {
  const rig = await startRig({}, DESKTOP);
  const playing = await hostOnWire(rig, PUBLIC, ADD_BOT, { t: 'room.start' });
  await hostOnWire(rig, { t: 'room.setHouse', house: { format: 'short', night: true } }, PUBLIC);
  await hostOnWire(rig);
  const listed = async (): Promise<unknown> => (await fetch(`${rig.server.url}/api/rooms`)).json();
  await expect.poll(listed, { timeout: 15_000 }).toMatchObject({ playing: 3, rooms: [{}, {}] });

  const player = await rig.openTab();
  const { page } = player;
  let fetches = 0;
  await page.route('**/api/rooms', (route) => (++fetches === 1 ? route.abort() : route.continue()));
  await player.toLobby('Bo');
  await inspect(player, 'lobby');
  await player.press('Find a team');
  await page.getByText('Public rooms cannot be reached').waitFor();
  await player.press('Refresh');
  await page.getByText('3 people are playing now.').waitFor();
  expect(await page.getByRole('listitem').locator('b, p').allTextContents()).toEqual([
    'Storm · Short match · House rules',
    '1 player waiting · 3 free seats',
    'Storm · Full match',
    '1 player in a match · 1 AI seat',
  ]);
  await inspect(player, 'find-team');
  expect(fetches).toBe(2);
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect.poll(() => fetches).toBe(3);

  await player.press('Ask for a seat');
  await expect.poll(() => playing.last('room.state').spectators).toMatchObject([{ name: 'Bo', ask: {} }]);
  await playing.ask({ t: 'room.removeSpectator', playerId: player.id });
  await page.getByRole('dialog', { name: 'Removed from the room' }).waitFor();
  await player.press('Back to title');
  await toFinder(player, 'Another name');
  await player.press(page.getByRole('listitem').last().getByRole('button', { name: 'Watch' }));
  await page.getByText('The host removed you from this room, so you cannot enter it again.').waitFor();
});

test('a room fits a phone with its spectators, and invites by QR code and share sheet', async () => {
  const rig = await startRig({}, DESKTOP);
  const player = await rig.openTab();
  const { page } = player;
  await player.toLobby('Ada');
  const { code: solo } = (await onWire(rig, [{ t: 'room.create', mode: 'solo', difficulty: 'FUNNY' }])).last(
    'welcome',
  );
  await page.getByLabel('Room code').fill(solo);
  await player.press('Join');
  await page.getByText(`Room ${solo} is a solo room, which nobody else can join or watch.`).waitFor();
  expect(await player.button('Watch').count()).toBe(0);

  for (const name of ['Back', 'Co-op', 'Abyss', 'Create', 'Add AI']) await player.press(name);
  await player.press(page.getByRole('switch', { name: 'Public' }));
  await expect.poll(() => player.wire.last('room.state').isPublic).toBe(true);
  const { code } = player;
  for (let count = 0; count < 2; count++) await onWire(rig, [{ t: 'room.spectate', code }], code);
  await inspect(player, 'public-room');

  const shared = await page.evaluateHandle(() => {
    const calls: ShareData[] = [];
    navigator.share = async (data = {}) => void calls.push(data);
    return calls;
  });
  await player.press('Invite');
  const link = `${rig.server.url}/?room=${code}`;
  const path = await page
    .getByRole('img', { name: /^QR code/ })
    .locator('path')
    .getAttribute('d');
  const drawn = [...path!.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
  const { data } = encode(link, { ecc: 'M', border: 4 });
  expect(drawn).toEqual(data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? [[x, y]] : []))));
  await player.press('Share');
  expect(await shared.jsonValue()).toMatchObject([{ url: link }]);
  await inspect(player, 'invite');
  expect(player.consoleErrors).toEqual([]);
});

test('the search and a public room’s countdown fit in Chinese, and an offline host keeps the mark', async () => {
  const rig = await startRig({ WAIT_SCALE: '0.1' }, { ...DESKTOP, locale: 'zh-CN' });
  const host = await hostOnWire(rig, PUBLIC);
  const player = await rig.openTab();
  await player.page.getByRole('textbox').fill('小波');
  await player.page.keyboard.press('Enter');
  await player.press('寻找队伍');
  await player.page.getByText('1人等待中 · 3个空位').waitFor();
  await inspect(player, 'find-team', 'zh-Hans');
  await player.press('加入');
  await player.press('准备');
  host.close();
  await expect
    .poll(async () => (await player.text('[data-seat="0"] b'))?.replace(/\s/g, ''))
    .toBe('房主离线');
  await player.page.getByRole('timer').waitFor();
  await inspect(player, 'public-countdown', 'zh-Hans');
  expect(player.consoleErrors).toEqual([]);
});
