import { expect, onTestFinished, test } from 'vitest';
import { WireClient } from '#test/support/wire-client.ts';
import { violations } from '../support/audit.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, startRig, type Rig } from '../support/rig.ts';

const offered = (player: Player): Promise<string[]> =>
  player.page.getByRole('dialog', { name: 'Your seats' }).locator('button > span').allTextContents();

async function hostCoop({ openTab }: Rig): Promise<Player> {
  const player = await openTab();
  await player.toLobby('Ada');
  await player.press('Co-op');
  await player.press('Create');
  await player.onScreen('room');
  return player;
}

async function followInvitation({ openTab, server }: Rig, code: string): Promise<Player> {
  const tab = await openTab();
  await tab.page.goto(`${server.url}/?room=${code}`);
  await tab.onScreen('title');
  return tab;
}

test('a second tab that watches, or makes and leaves another room, leaves the seat to be resumed', async () => {
  const rig = await startRig({ WAIT_SCALE: '0.1' }, PHONE);
  const first = await hostCoop(rig);
  const { code, id } = first;
  await first.press('Start match');
  await first.onScreen('briefing');

  const watcher = await rig.openTab();
  await watcher.press('Co-op and more');
  await watcher.page.getByLabel('Room code').fill(code);
  await watcher.press('Watch');
  await watcher.onScreen('briefing');
  const watcherId = watcher.id;

  const other = await rig.openTab();
  await other.press('Co-op and more');
  await other.press('Create');
  await other.press('Leave the room');
  await other.press('Co-op and more');
  await other.press('Create');
  await other.onScreen('room');
  await other.press('Leave the room');
  await other.onScreen('title');
  await Promise.all([first, watcher, other].map(({ page }) => page.close()));

  const back = await rig.openTab();
  await back.press('Resume match');
  await back.onScreen('briefing');
  expect(back.id).toBe(id);

  const last = await rig.openTab();
  await last.screenshot('title-seats');
  await last.press('All seats (2)');
  await last.screenshot('all-seats');
  await expect.poll(() => offered(last)).toEqual([`Room ${code}, as Ada`, `Watching room ${code}`]);
  expect(await violations(last)).toEqual([]);
  await last.press(/^Watching room/);
  await last.onScreen('briefing');
  expect([last.id, last.consoleErrors]).toEqual([watcherId, []]);
});

test("an invitation or a code leads back to this browser's seat, and takes no second one", async () => {
  const rig = await startRig({}, DESKTOP);
  const first = await hostCoop(rig);
  const { code, id } = first;

  const second = await followInvitation(rig, code);
  await second.page.getByText('This browser has a seat there, as Ada.').waitFor();
  await second.screenshots('invited-seated');
  await second.press('Resume match');
  await second.press('Play here');
  await second.onScreen('room');
  expect(second.id).toBe(id);
  await Promise.all([first, second].map(({ page }) => page.close()));

  const third = await rig.openTab();
  await third.toLobby('Cy');
  await third.page.getByLabel('Room code').fill(code);
  await third.press('Join');
  await third.onScreen('room');
  expect(third.wire.last('room.state').seats).toMatchObject([
    { playerId: id, name: 'Ada' },
    null,
    null,
    null,
  ]);
});

test('an invitation to a room that no longer keeps the seat takes a new one in its place', async () => {
  const rig = await startRig({}, DESKTOP);
  const host = await WireClient.connect(rig.server.url);
  onTestFinished(() => host.close());
  await host.ask({ t: 'hello', name: 'Ada' });
  await host.ask({ t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  const { code } = host.last('welcome');
  const first = await followInvitation(rig, code);
  await first.page.getByLabel('Nickname').fill('Bo');
  await first.press('Join');
  await first.onScreen('room');
  await first.page.close();
  const elsewhere = await WireClient.connect(rig.server.url, code);
  onTestFinished(() => elsewhere.close());
  await elsewhere.ask({ t: 'hello', name: 'Bo', token: first.wire.last('welcome').token });
  expect(await elsewhere.ask({ t: 'room.leave' })).toBe('OK');

  const second = await followInvitation(rig, code);
  await second.press('Resume match');
  await second.onScreen('room');
  expect(second.wire.last('room.state').seats[1]).toMatchObject({ playerId: second.id, name: 'Bo' });
  const title = await rig.openTab();
  await title.page.getByText(`Room ${code}, as Bo`).waitFor();
  expect(await title.button(/^All seats/).count()).toBe(0);
});

test('the one seat that 0.1.0 kept is offered beside newer ones, and an old one whose room is gone is dropped', async () => {
  const rig = await startRig({}, DESKTOP);
  const first = await hostCoop(rig);
  const { code, token, serverNow } = first.wire.last('welcome');
  const keepAsOf010 = (player: Player, value: object): Promise<void> =>
    player.page.evaluate(
      (record) => localStorage.setItem('redoubt.seat', record),
      JSON.stringify({ format: 1, value }),
    );
  await first.page.evaluate(() => localStorage.removeItem('redoubt.seats'));
  await keepAsOf010(first, { code, token, name: 'Ada', claimAt: serverNow });
  await first.page.close();

  const solo = await rig.openTab();
  await solo.press('Co-op and more');
  await solo.press('Create');
  await solo.onScreen('room');
  await keepAsOf010(solo, {
    code: code === 'ZZZZZZ' ? 'YYYYYY' : 'ZZZZZZ',
    token: 'old',
    name: 'Ada',
    claimAt: 0,
  });

  const back = await rig.openTab();
  await back.press('All seats (2)');
  expect(await offered(back)).toEqual(['Solo, Calm', `Room ${code}, as Ada`]);
  await back.press(/^Room /);
  await back.onScreen('room');
  expect(back.id).toBe(first.id);
});
