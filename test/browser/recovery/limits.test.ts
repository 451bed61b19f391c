import { expect, test } from 'vitest';
import { WireClient } from '#test/support/wire-client.ts';
import { PHONE, startRig } from '../support/rig.ts';

test('an address past its share of the budget is told the cause and the reset', async () => {
  const { server, openTab } = await startRig({ DAILY_BUDGET: '100000', ADDRESS_LIMIT: 'off' }, PHONE);
  for (let reply: string | undefined = 'OK'; reply === 'OK';) {
    const other = await WireClient.connect(server.url);
    await other.ask({ t: 'hello', name: 'Bo' });
    reply = await other.ask({ t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
    await other.ask({ t: 'room.start', fillWithAi: true });
  }
  const player = await openTab();
  await player.toLobby('Ada');
  const refusal = player.page.getByRole('dialog').getByText('used its share of today’s server budget');
  await player.press('Create');
  expect(await refusal.textContent()).toContain('00:00 UTC');
  await player.screenshot('allowance');
});

test("a socket that the address's limit refuses is shown as such, and a seat's reconnect carries its pass", async () => {
  const { openTab } = await startRig({}, PHONE);
  const player = await openTab();
  const paths: string[] = [];
  // The limit's minute could turn at any moment, so its one frame is played here. test/workerd has the real one.
  await player.page.routeWebSocket(/\/ws/, (socket) => {
    if (paths.push(new URL(socket.url()).search) > 1) return void socket.connectToServer();
    socket.send(JSON.stringify({ t: 'error', code: 'RATE', msg: '', retryAt: Date.now() + 60_000 }));
  });
  await player.page.reload();
  await player.toLobby('Ada');
  await player.press('Create');
  expect(await player.page.getByRole('alert').locator('p').textContent()).toBe(
    'Too many connections from your network. Trying again in a minute…',
  );
  await player.screenshot('address-limit');
  await player.press('Retry');
  await player.onScreen('room');

  await player.page.reload();
  await player.onScreen('room');
  expect(paths.at(-1)).toMatch(/^\?room=\w{6}&pass=[0-9a-f]{16}$/);
});
