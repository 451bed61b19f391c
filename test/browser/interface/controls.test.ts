import { expect, test } from 'vitest';
import { DESKTOP, startRig } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';
import { WAVE_SIZE } from '../support/steady-content.ts';

const ROAD = { area: 'board', row: 9, col: 4 } as const;

test('keys work the wheel and the shop, close one layer at a time, and sleep under a dialog', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '4' }, DESKTOP);
  const player = await openTab();
  const { page, wire } = player;
  const { keyboard } = page;
  await player.beginMatch();
  await player.perform({ t: 'g.buy', slot: 0 });
  const { uid } = player.view.hand.at(-1)!;
  const before = wire.intents().length;
  const idle = (): Promise<void> => page.locator('[aria-busy="false"]').waitFor();

  await player.drag(uid, ROAD);
  await keyboard.press('ArrowUp');
  await player.screenshot('wheel');
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await page.locator('.wheel').waitFor({ state: 'detached' });
  await player.drag(uid, ROAD);
  await keyboard.press('ArrowUp');
  await keyboard.press('Enter');
  await expect.poll(() => player.view.board).toMatchObject([{ uid, row: 9, col: 4, dir: 'UP' }]);

  await player.select(uid);
  await player.screenshot('operator-card');
  await player.press(/Match information$/);
  await player.press('Pyre');
  await keyboard.press('x');
  const layers = async (): Promise<number[]> => [
    await page.locator('dialog[open]').count(),
    await page.getByRole('complementary').count(),
  ];
  for (const left of [
    [1, 1],
    [0, 1],
    [0, 0],
  ]) {
    await keyboard.press('Escape');
    await expect.poll(layers).toEqual(left);
  }

  await player.select(uid);
  await keyboard.press('q');
  await expect.poll(() => player.view.board).toEqual([]);
  await player.select(uid);
  await keyboard.press('x');
  await keyboard.press('x');
  await idle();

  const card = page.locator('[data-card="shop-1"]');
  await card.click();
  await keyboard.press('r');
  await idle();
  await card.click();
  await keyboard.press('Space');
  await page.getByRole('dialog', { name: 'Start the battle?' }).waitFor();
  await player.screenshot('ready');
  const seen = await player.record('.top .loss, .banner h2');
  await keyboard.press('Space');
  await player.reaches('COMBAT', 1);
  expect(await layers()).toEqual([0, 0]);
  await player.reaches('PREP', 2);
  expect(await seen()).toEqual(expect.arrayContaining([`−${WAVE_SIZE}`, 'Breached']));

  const sent = wire
    .intents()
    .slice(before)
    .map(({ t }) => t);
  expect(sent).toEqual(['g.move', 'g.move', 'g.sell', 'g.refresh', 'g.ready']);
  expect(player.consoleErrors).toEqual([]);
});

test('a third item asks which to destroy, and Enter on Cancel keeps all three', async () => {
  const stage = new Stage({ humans: ['Ada'] });
  stage.skipTo('PREP');
  const ids = ['pennant', 'cutlass', 'hatch-cover', 'sextant'];
  stage.edit((match, content) => ids.forEach((id) => give(match, content, 0, id)));
  const player = await stage.seat();
  await player.inPhase('PREP', 1);
  const [targetUid = 0, first = 0, second = 0, third = 0] = ids.map(
    (id) => player.view.hand.find((piece) => piece?.id === id)!.uid,
  );
  await player.perform({ t: 'g.move', uid: targetUid, to: ROAD, dir: 'RIGHT' });
  for (const itemUid of [first, second]) await player.perform({ t: 'g.equip', itemUid, targetUid });

  const dialog = player.page.getByRole('dialog', { name: 'Replace an item' });
  await player.drag(third, ROAD);
  await dialog.waitFor();
  await player.screenshot('replace');
  await player.page.keyboard.press('Enter');
  await dialog.waitFor({ state: 'detached' });
  expect(player.wire.intents()).toHaveLength(3);

  await player.perform({ t: 'g.equip', itemUid: third, targetUid, replaceUid: second });
  expect(player.view.board[0]!.items!.map(({ id }) => id)).toEqual(['cutlass', 'sextant']);
});

test('a sale shows before the server answers, and a refusal undoes it with the reason', async () => {
  const { openTab } = await startRig({ TIME_SCALE: '20' }, DESKTOP);
  const player = await openTab();
  const { page } = player;
  await player.beginMatch();
  await player.perform({ t: 'g.buy', slot: 0 });
  const { funds, hand } = player.view;

  let refuse: (() => void) | undefined;
  await page.routeWebSocket(/\/ws/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => {
      const message = JSON.parse(String(frame));
      if (message.t === 'g.sell') refuse = () => server.send(JSON.stringify({ ...message, uid: 999 }));
      else server.send(frame);
    });
  });
  await page.reload();
  await player.inPhase('PREP', 1);
  await player.select(hand.at(-1)!.uid);
  await player.press(/^Sell/);
  await player.press(/^Confirm/);
  expect(await player.text('[data-funds]')).toBe(String(funds + 1));

  await expect.poll(() => refuse).toBeDefined();
  refuse!();
  await page.getByText('That is no longer possible.').waitFor();
  expect(await player.text('[data-funds]')).toBe(String(funds));
});

test('a nickname is checked, remembered and shown as typed, and leaving the room gives up the seat', async () => {
  const { openTab } = await startRig({}, DESKTOP);
  const player = await openTab();
  const { page } = player;
  const field = page.getByLabel('Nickname');
  const problems = {
    '  ': 'Enter a nickname to start.',
    'thirteen long': 'A nickname has at most 12 characters.',
  };
  for (const [name, problem] of Object.entries(problems)) {
    await field.fill(name);
    await player.press('Co-op and more');
    expect(await page.getByRole('alert').textContent()).toBe(problem);
  }

  await field.fill('<b>{{x}}</b>');
  await player.press('Co-op and more');
  await player.press('Create');
  expect(await player.text('bdi')).toBe('<b>{{x}}</b>');
  await player.press('Leave the room');
  await player.onScreen('title');
  await page.reload();
  expect([await field.inputValue(), await player.button('Resume match').count()]).toEqual([
    '<b>{{x}}</b>',
    0,
  ]);
  expect(player.consoleErrors).toEqual([]);
});
