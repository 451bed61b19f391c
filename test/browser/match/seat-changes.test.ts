import { expect, test } from 'vitest';
import { idOf, must } from '#test/room-object/table.ts';
import { WireClient } from '#test/support/wire-client.ts';
import { must as mustOnWire, startToPrep } from '#test/workerd/player.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { PHONE, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const names = ({ wire }: Player): string[] => wire.last('m.public').players.map(({ name }) => name);
const shows = ({ page }: Player, words: string): Promise<void> => page.getByText(words).waitFor();

test("a latecomer on a phone takes an AI's seat and buys, and is told when the host takes it back", async () => {
  const rig = await startRig({ TIME_SCALE: '8', WAIT_SCALE: '0.2', VERIFY: 'all' }, PHONE);
  const ada = await WireClient.connect(rig.server.url);
  await mustOnWire(ada, { t: 'hello', name: 'Ada' });
  await mustOnWire(ada, { t: 'room.create', mode: 'coop', difficulty: 'FUNNY' });
  await mustOnWire(ada, { t: 'room.addBot' });
  await startToPrep(ada);
  await ada.until(() => ada.last('m.public').players[1]!.ready);

  const bo = await rig.openBrowser(PHONE, `${rig.server.url}/?room=${ada.last('welcome').code}`);
  await bo.page.getByLabel('Nickname').fill('Bo');
  for (const name of ['Join', 'Ask for a seat']) await bo.press(name);
  await shows(bo, 'Waiting for Ada to answer.');
  await mustOnWire(ada, { t: 'room.answerAsk', playerId: bo.id, accept: true });

  await bo.button(/^Ready/).waitFor();
  await expect
    .poll(() => [names(bo), bo.view.seat, bo.view.board.length > 0])
    .toEqual([['Ada', 'Bo'], 1, true]);
  await mustOnWire(ada, { t: 'g.ready', ready: true });
  await bo.ready();
  await bo.inPhase('PREP', 2);
  const { funds, shop } = bo.view;
  await bo.perform({ t: 'g.buy', slot: 0 });
  expect(bo.view.funds).toBe(funds - shop.slots[0]!.price);

  await mustOnWire(ada, { t: 'room.seatToAi', playerId: bo.id });
  await shows(bo, 'The host gave your seat to the AI.');
  await expect
    .poll(async () => [names(bo), await bo.page.locator('[data-card]').count()])
    .toEqual([['Ada', 'AI 2'], 0]);
  await bo.page.reload();
  await bo.button('Ask for it back: AI 2').waitFor();
  await bo.screenshot('seats/unseated');
  expect(bo.consoleErrors).toEqual([]);
});

test('the host accepts a request, gives a seat to the AI and leaves their own to it, in dialogs that fit every screen', async () => {
  const stage = new Stage({ humans: ['Ada', 'WWWWWWWWWWWW'], bots: 2 });
  stage.skipTo('PREP');
  const ada = await stage.seat({ device: PHONE });
  const inspector = new Inspector(ada, EVERY_LANGUAGE);
  await ada.inPhase('PREP', 1);
  await inspector.stopPainting();
  await stage.whileHeld(async () => {
    must(stage.onlooker, { t: 'room.askSeat', seat: 3 });
    await ada.button('Requests for a seat: 1').waitFor();
    await inspector.check('seat-asked');
    await ada.press('Requests for a seat: 1');
    await shows(ada, 'Onlooker asks for the seat of AI 4.');
    await inspector.check('seat-requests');
    await ada.press('Accept');
    await ada.press('Exit');
    for (const name of ['Seats', 'Give to AI: WWWWWWWWWWWW', 'Give to AI'])
      await ada.button(name).press('Enter');
    await expect.poll(() => names(ada)).toEqual(['Ada', 'AI 2', 'AI 3', 'Onlooker']);

    await ada.press('Exit');
    expect(await inspector.faults()).toEqual([]);
    await ada.screenshot('seats/exit');
    await ada.press('Leave');
    expect(await inspector.faults()).toEqual([]);
    await ada.page.keyboard.press('Enter');
    await ada.onScreen('title');
  });
  expect(stage.match.players[0]).toMatchObject({ name: 'AI 1', isBot: true, left: false, out: null });
  expect(ada.consoleErrors).toEqual([]);
});

test('a spectator asks, cancels, hears a no, and takes a seat in the middle of its battle', async () => {
  const stage = new Stage({ humans: ['Ada'], bots: 1 });
  const [host] = stage.humans;
  const answer = (accept: boolean): void =>
    must(host!, { t: 'room.answerAsk', playerId: idOf(stage.onlooker), accept });
  const forgetWait = (): void => stage.room.edit(({ spectators }) => delete spectators[0]!.mayAskAt);
  stage.skipTo('PREP');
  const cy = await stage.seat({ as: stage.onlooker, device: PHONE });
  await stage.whileHeld(async () => {
    for (const name of ['Take a seat', 'Ask: AI 2', 'Cancel request', 'Ask: AI 2']) await cy.press(name);
    await shows(cy, 'The host was asked a moment ago.');
    forgetWait();
    await cy.press('Ask: AI 2');
    await shows(cy, 'Waiting for Ada to answer.');
    await new Inspector(cy, EVERY_LANGUAGE).check('seat-waiting');
    answer(false);
    await shows(cy, 'The host declined your request.');
    forgetWait();
    await cy.press('Ask: AI 2');
    await shows(cy, 'Waiting for Ada to answer.');

    must(host!, { t: 'g.ready', ready: true });
    stage.skipTo('COMBAT');
    await cy.reaches('COMBAT', 1);
    answer(true);
    await expect.poll(() => cy.shownId()).toBe(stage.match.players[1]!.playerId);
    await cy.inPhase('COMBAT', 1);
    await cy.screenshot('seats/mid-battle');
    expect(await cy.page.locator('dialog[open]').count()).toBe(0);

    must(host!, { t: 'room.leave', toAi: true });
    for (const name of ['Exit', 'Abandon', 'Abandon for good']) await cy.press(name);
    await shows(cy, 'Before: AI 2 until round 1');
    await cy.screenshots('seats/result');
  });
  expect(cy.consoleErrors).toEqual([]);
});
