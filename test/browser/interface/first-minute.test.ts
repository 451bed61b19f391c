import { expect, test } from 'vitest';
import { must } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, SHIPPED, startRig } from '../support/rig.ts';
import { Stage } from '../support/stage.ts';

const NEWCOMER = { ...PHONE, deviceScaleFactor: 1, storageState: { cookies: [], origins: [] } };
const UNTIMED = { build: SHIPPED, house: { timers: 'off' } } as const;
const UPRIGHT = { width: 390, height: 844, touch: true };

const highlighted = ({ page }: Player): Promise<string | null> =>
  page.locator('.highlighted [data-strategy]').getAttribute('data-strategy');

async function inspect(player: Player, screen: string): Promise<void> {
  const inspector = new Inspector(player, EVERY_LANGUAGE);
  await inspector.check(screen);
  await inspector.show(UPRIGHT);
  expect.soft(await inspector.faults(), `${screen} upright`).toEqual([]);
  await player.screenshot(`en/${screen}`);
}

test('a newcomer who types nothing has hired an operator after three taps, with the guide', async () => {
  const player = await (await startRig({}, NEWCOMER, SHIPPED)).openTab();
  const { page, wire } = player;
  const taps = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    addEventListener('pointerdown', () => seen.count++, true);
    return seen;
  });

  await player.press('Play');
  await player.inPhase('PREP', 1);
  await page.locator('[data-lesson="buying"]').waitFor();
  await player.screenshot('quick-start');
  await player.perform({ t: 'g.buy', slot: 0 });

  expect(await taps.evaluate(({ count }) => count)).toBe(3);
  expect(player.view.hand.filter(Boolean).length).toBe(1);
  expect(wire.last('room.state')).toMatchObject({ mode: 'solo', difficulty: 'FUNNY' });
  expect(wire.last('m.public').players).toMatchObject([{ name: 'Keeper', bandId: 'thick-walls' }]);
  const types = wire.sent.map(({ t }) => t);
  expect(types.slice(0, types.indexOf('room.start'))).toContain('room.diy');
  expect(player.consoleErrors).toEqual([]);
});

test('a reload at each step after Play goes on to the first prep of one room, under the name typed', async () => {
  const player = await (await startRig({}, DESKTOP)).openTab();
  const { page, wire } = player;
  // The page reloads in place of sending each of these for the first time.
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (frame) {
      const step = /"t":"(room\.create|room\.start|g\.infoReady|g\.band)"/.exec(String(frame))?.[1];
      if (!step || sessionStorage.getItem(`cut ${step}`)) return send.call(this, frame);
      sessionStorage.setItem(`cut ${step}`, 'yes');
      location.reload();
    };
  });
  await page.reload();
  let loads = 0;
  page.on('domcontentloaded', () => loads++);

  await page.getByLabel('Nickname').fill('Ada');
  await player.press('Play');
  await player.reaches('PREP', 1);
  expect([loads, new Set(wire.all('room.state').map(({ code }) => code)).size]).toEqual([4, 1]);
  expect(wire.last('m.public').players).toMatchObject([{ name: 'Ada' }]);
  expect(await page.evaluate(() => sessionStorage.getItem('redoubt.quickStart'))).toBe(null);
});

test('the draft leads with three suggestions, filters, and takes a pick from six keys', async () => {
  const stage = new Stage({ humans: ['Ada'], until: 'BAND_DRAFT', ...UNTIMED });
  const player = await stage.seat();
  const { page } = player;
  const tiles = page.locator('label:has([data-strategy])');
  await player.onScreen('draft');
  const suggested = (await tiles.allTextContents()).map((words) => words.includes('Suggested.'));
  expect([suggested.filter(Boolean).length, suggested.lastIndexOf(true)]).toEqual([3, 2]);

  // To the filters, on to Battle, to its tiles, on to the next, to Confirm, and press it.
  await page.locator('h1').focus();
  for (const key of ['Tab', 'ArrowRight', 'Tab', 'ArrowDown']) await page.keyboard.press(key);
  const second = await tiles.nth(1).locator('input').getAttribute('data-strategy');
  expect([await tiles.count(), await highlighted(player)]).toEqual([14, second]);
  await page.keyboard.press('Enter');
  expect(player.wire.intents()).toEqual([]);
  await page.keyboard.press('Enter');
  await expect.poll(() => stage.match.players[0]!.strategyId).toBe(second);
});

test('the draft says that its picker is offline, and that a highlighted strategy is taken, which stays highlighted', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'], until: 'BAND_DRAFT', ...UNTIMED });
  stage.edit((match) => (match.draftOrder = [1, 0, 2].map((seat) => match.players[seat]!.playerId)));
  const [, bo, cy] = stage.humans;
  const player = await stage.seat();
  const { page } = player;
  await stage.whileHeld(async () => {
    await page.getByText('Bo is choosing. You can look ahead.').waitFor();
    await player.press(page.locator('[data-strategy="thick-walls"]'));
    must(bo!, { t: 'g.band', bandId: 'thick-walls' });
    await page.getByText('Bo took Thick Walls. Choose another.').waitFor();
    expect([await highlighted(player), await player.button('Confirm').isEnabled()]).toEqual([
      'thick-walls',
      false,
    ]);
    await inspect(player, 'draft-taken');

    await player.perform({ t: 'g.band', bandId: 'grudge' });
    cy!.drop();
    await page.getByText('Cy is offline. The AI will pick for them unless they return.').waitFor();
    expect(await page.locator('li[aria-current="true"] p').innerText()).toBe('Offline');
  });
});

test('the briefing says who declined a reroll, and what stepping away does', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], until: 'INFO_CHECK', ...UNTIMED });
  const player = await stage.seat();
  const { page } = player;
  await stage.whileHeld(async () => {
    await player.onScreen('briefing');
    await inspect(player, 'briefing-folded');
    const toasts = await player.record('.toast');
    await player.press('Reroll');
    await player.button('Withdraw').waitFor();
    must(stage.humans[1]!, { t: 'g.rerollVote', voteId: 1, agree: false });
    await expect.poll(toasts).toEqual(['Bo did not agree to a reroll, so this setup stays.']);

    await player.press('Exit');
    await page.getByText('Step away, and the AI picks your strategy for the whole match').waitFor();
    await player.press('Step away');
    await page.getByText('You stepped away, so the AI picks your strategy.').waitFor();
    await player.press('Take over');
    await player.button('Ready').waitFor();
    expect(stage.match.players[0]!.autoplay).toBe(false);
  });
});

test('the title with Play is whole at every size', async () => {
  const player = await (await startRig({}, DESKTOP, SHIPPED)).openTab();
  await player.button('Play').waitFor();
  await inspect(player, 'title-play');
});
