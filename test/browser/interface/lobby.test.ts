import { expect, onTestFinished, test } from 'vitest';
import { WireClient } from '#test/support/wire-client.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, PLAIN_HOST, SHIPPED, startRig } from '../support/rig.ts';

const dialog = ({ page }: Player, name: string) => page.getByRole('dialog', { name });
const seats = ({ page }: Player): Promise<string[]> => page.locator('[data-seat] bdi').allTextContents();

async function guestOnWire(url: string, code: string, t: 'room.join' | 'room.spectate'): Promise<WireClient> {
  const client = await WireClient.connect(url, code);
  onTestFinished(() => client.close());
  await client.ask({ t: 'hello', name: 'Guest' });
  expect(await client.ask({ t, code })).toBe('OK');
  return client;
}

test('a link copied over plain HTTP brings a friend into a room that the host arranges', async () => {
  const rig = await startRig({}, DESKTOP, SHIPPED);
  const host = await rig.openTab(PLAIN_HOST);
  await host.toLobby('Ada');
  await host.press('Co-op');
  await host.screenshot('lobby');
  await host.press('Create');
  await host.press('Copy link');
  await host.page.getByText('Link copied.').waitFor();
  await host.page.evaluate(() =>
    document.body.prepend(Object.assign(document.createElement('input'), { id: 'pad' })),
  );
  await host.page.locator('#pad').press('ControlOrMeta+v');
  const link = await host.page.locator('#pad').inputValue();
  await host.page.locator('#pad').evaluate((pad) => pad.remove());
  expect(link).toBe(`${new URL(host.page.url()).origin}/?room=${host.code}`);

  const friend = await rig.openBrowser(PHONE, link);
  await friend.page.getByLabel('Nickname').fill('Bo');
  await friend.screenshot('invited');
  await friend.press('Join');
  await friend.press('Ready');
  await expect.poll(() => host.button('Start match').isEnabled()).toBe(true);
  expect(new URL(friend.page.url()).search).toBe('');

  await host.press('Storm');
  await host.page.getByText('Waiting for Bo.').waitFor();
  expect(await host.button('Start match').isEnabled()).toBe(false);
  await host.press(host.page.getByRole('switch', { name: 'AI picks last' }));
  await host.press('Add AI');
  await expect.poll(() => seats(host)).toEqual(['Ada', 'Bo', 'AI 3']);
  await host.press('Add AI');
  await host.press('Remove AI 3');
  await guestOnWire(rig.server.url, host.code, 'room.spectate');
  await expect.poll(() => seats(friend)).toEqual(['Ada', 'Bo', 'AI 4']);
  expect(friend.wire.last('room.state')).toMatchObject({ difficulty: 'HARD', aiPicksLast: false });
  expect([await friend.button('Calm').isEnabled(), await friend.button('Add AI').count()]).toEqual([
    false,
    0,
  ]);
  await Promise.all([host, friend].map((player) => player.screenshot('coop-room')));

  await host.press('Make Bo the host');
  await host.press('Hand over');
  await friend.page.getByText('You are now the host.').waitFor();
  await friend.press('Remove Guest');
  await friend.press('Remove');
  await friend.press('Remove Ada');
  await friend.screenshot('kick');
  await friend.press('Remove');
  await dialog(host, 'Removed from the room').waitFor();
  await host.press('Back to title');
  expect(await host.button('Resume match').count()).toBe(0);
  await expect
    .poll(async () => [await seats(friend), friend.wire.last('room.state').spectators])
    .toEqual([['Bo', 'AI 4'], []]);
  expect([...host.consoleErrors, ...friend.consoleErrors]).toEqual([]);
});

test('a code that leads nowhere says why, and a full or playing room offers to be watched', async () => {
  const { server, openTab } = await startRig({ WAIT_SCALE: '0.1' }, PHONE);
  const host = await WireClient.connect(server.url);
  onTestFinished(() => host.close());
  await host.ask({ t: 'hello', name: 'Ada' });
  await host.ask({ t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  for (let bots = 0; bots < 3; bots++) await host.ask({ t: 'room.addBot' });
  const { code } = host.last('welcome');

  const player = await openTab();
  const { page } = player;
  const field = page.getByLabel('Room code');
  const enter = async (typed: string, way = 'Join'): Promise<void> => {
    await field.fill(typed);
    await player.press(way);
  };
  await player.toLobby('Bo');
  await enter('B0O');
  expect(await page.getByRole('alert').textContent()).toBe(
    'A code has 6 letters and digits, with no 0, 1, I or O.',
  );
  await enter(code === 'ZZZZZZ' ? 'YYYYYY' : 'ZZZZZZ');
  await dialog(player, 'No such room').waitFor();
  await player.press('Back');

  await enter(` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await dialog(player, 'The room is full').waitFor();
  await player.screenshot('room-full');
  await player.press('Watch');
  await host.ask({ t: 'room.removeBot', seat: 3 });
  await player.press('Take a seat');
  await expect.poll(() => seats(player)).toEqual(['Ada', 'AI 2', 'AI 3', 'Bo']);
  await player.press('Leave the room');
  await player.toLobby('Bo');

  expect(await host.ask({ t: 'room.start' })).toBe('OK');
  await field.fill('');
  await player.press(code);
  await player.screenshot('lobby');
  await player.press('Join');
  await dialog(player, 'The match has started').waitFor();
  await guestOnWire(server.url, code, 'room.spectate');
  const second = await guestOnWire(server.url, code, 'room.spectate');
  await player.press('Watch');
  await dialog(player, 'No place to watch from').waitFor();
  await player.press('Back');
  await second.ask({ t: 'room.leave' });
  await player.press('Watch');
  await player.onScreen('briefing');
  expect([await player.button('Ready').count(), player.consoleErrors]).toEqual([0, []]);
});
