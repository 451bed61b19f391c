import { expect, test } from 'vitest';
import { DESKTOP, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const CRASHES_THAT_END_A_MATCH = 3;
const isRefusedSocket = (error: string): boolean => error.startsWith('WebSocket connection to');

test('after kill -9 in prep and in combat, the page resumes by itself with every confirmed action', async () => {
  const { server, openTab } = await startRig({ TIME_SCALE: '2' }, DESKTOP);
  const player = await openTab();
  const { page, wire } = player;
  const banner = page.getByRole('alert').filter({ hasText: 'Connection lost' });
  await player.beginMatch();
  await player.prepare();
  const confirmed = player.view;
  const viewsBefore = wire.all('m.private').length;
  expect(confirmed.board).not.toEqual([]);

  await server.kill();
  await banner.waitFor();
  await player.press('Freeze');
  await page.getByText('Not connected.').waitFor();
  await player.screenshot('reconnecting');
  await server.start();
  await banner.waitFor({ state: 'detached' });
  await expect.poll(() => wire.all('m.private').slice(viewsBefore)).toEqual([confirmed]);
  expect(await player.text('[data-funds]')).toBe(String(confirmed.funds));
  expect(await player.button('Freeze').count()).toBe(1);

  await player.ready();
  await player.inPhase('COMBAT', 1);
  const { battleId } = wire.last('b.start');
  await server.kill();
  await banner.waitFor();
  await server.start();
  await banner.waitFor({ state: 'detached' });
  await player.inPhase('PREP', 2);

  expect(wire.all('b.start').map((start) => start.battleId)).toEqual([battleId, battleId]);
  expect(player.view.board).toEqual(confirmed.board);
  expect(wire.all('welcome').map(({ resumed }) => resumed)).toEqual([false, true, true]);
  expect(server.verifyCounts()).toMatchObject({ mismatches: 0, rejected: 0 });
  expect(player.consoleErrors.filter((error) => !isRefusedSocket(error))).toEqual([]);
});

test('a match that cannot go on ends with its reason, and the same seats can start another', async () => {
  const stage = new Stage({ humans: ['Ada'], bots: 1 });
  stage.skipTo('PREP');
  const player = await stage.seat();
  await player.reaches('PREP', 1);

  for (let crash = 0; crash < CRASHES_THAT_END_A_MATCH; crash++) stage.room.fireAlarm({ isRetry: true });
  await player.onScreen('result');
  expect([await player.text('h1'), player.wire.last('m.result').reason]).toEqual(['Match ended', 'error']);
  await player.press('Back to room');
  await player.press('Start match');
  await player.onScreen('briefing');
  expect(player.consoleErrors).toEqual([]);
});

test('a room whose snapshot cannot be read says so, and the page stops asking', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  stage.room.sql(`UPDATE snapshot SET room = '{"code":'`);
  stage.room.restart();
  const player = await stage.seat();
  const notice = player.page.getByRole('dialog', { name: 'Room cannot be loaded' });
  await notice.waitFor();
  await player.page.evaluate(() => dispatchEvent(new Event('focus')));
  await player.press(notice.getByRole('button', { name: 'Back to title' }));
  await player.button('Co-op and more').waitFor();
  expect(player.wire.sent.filter(({ t }) => t === 'hello')).toHaveLength(1);
});
