// A deploy that renames every chunk and leaves the rules alone.
import { expect, test } from 'vitest';
import { countLoads, deploySite, runsNextSite } from '../support/next-site.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, siteOf, startRig, STEADY, visitSite } from '../support/rig.ts';
import { give } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const openTitle = async (): Promise<Player> =>
  (await visitSite(await siteOf(STEADY), DESKTOP, STEADY.content)).openTab();

/** Comes back to the tab, which makes it look at the site, and leaves it several chances to reload. */
async function comeBack({ page }: Player): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await page.waitForTimeout(1500);
}

async function inTimedPrep(): Promise<{ stage: Stage; player: Player }> {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  stage.edit((match, content) => give(match, content, 0, 'pennant'));
  const player = await stage.seat();
  await player.inPhase('PREP', 1);
  return { stage, player };
}

test('a match that ends after the deploy keeps its replay, though the page has had no moment to reload', async () => {
  const { stage, player } = await inTimedPrep();
  await deploySite(player);
  stage.edit((match) => match.players.forEach((each) => (each.lp = 1)));
  stage.room.advanceUntil(() => stage.room.stored.play === null);
  await player.onScreen('result');
  await player.button('Watch replay').waitFor();
  expect(await runsNextSite(player)).toBe(false);
});

test('an abandoned solo match keeps its replay, and Watch replay opens on the new site', async () => {
  const player = await (await startRig({ TIME_SCALE: '20' }, DESKTOP)).openTab();
  await player.beginMatch();
  await deploySite(player);
  await player.prepare();
  await player.ready();
  await player.inPhase('PREP', 2);
  await player.press('Exit');
  await player.press('Abandon');
  await player.press('Abandon for good');

  await player.button('Watch replay').waitFor();
  await player.screenshots('abandoned');
  expect(await runsNextSite(player)).toBe(false);
  await player.press('Watch replay');
  await player.onScreen('replay');
  expect(await runsNextSite(player)).toBe(true);
});

test('a page reloads while its socket is down, says hello only from the new site, and loses no time', async () => {
  const { stage, player } = await inTimedPrep();
  const loads = countLoads(player);
  await deploySite(player);
  await comeBack(player);
  expect(loads()).toBe(0);

  stage.humans[1]!.drop();
  await stage.whileOffline(player);
  const { dueAt } = stage.room.stored.play!;
  const msLeft = dueAt! - (stage.room.stored.clock.stoppedAt! - stage.room.stored.clock.lagMs);
  await player.page.getByText('Paused: waiting for Bo to return.').waitFor();
  const { deadline, pause } = player.wire.last('m.public');
  expect([loads(), await runsNextSite(player), deadline - pause!.since]).toEqual([1, true, msLeft]);
  expect(player.wire.sent.filter(({ t }) => t === 'hello')).toHaveLength(2);
});

test('a page does not reload in a drag or on the wheel, and does once the move is stored', async () => {
  const { stage, player } = await inTimedPrep();
  await player.press('Pause the match: 3 left');
  const loads = countLoads(player);
  const idx = player.view.hand.findIndex(Boolean);
  const tile = { area: 'board', row: 10, col: 3 } as const;
  await player.hand.down(await player.pointOf({ area: 'hand', idx }));
  await player.hand.move(await player.pointOf(tile));
  await deploySite(player);
  await comeBack(player);
  await player.hand.up();
  await comeBack(player);
  expect(loads()).toBe(0);

  await player.swipeWheel('UP');
  await expect.poll(loads).toBe(1);
  expect(stage.match.players[0]!.board).toMatchObject([{ row: 10, col: 3, dir: 'UP' }]);
});

test('a page does not reload over typed text, and a dialog whose file is gone opens after the reload', async () => {
  const player = await openTitle();
  const loads = countLoads(player);
  const nickname = player.page.getByLabel('Nickname');
  await nickname.fill('Ad');
  await deploySite(player);
  await comeBack(player);
  expect([loads(), await nickname.inputValue()]).toEqual([0, 'Ad']);

  await player.press('Codex');
  await player.page.getByRole('dialog', { name: 'The game was updated' }).waitFor();
  await nickname.evaluate((field: HTMLInputElement) => (field.value = ''));
  await player.page.getByRole('dialog', { name: 'Codex' }).getByRole('combobox').waitFor();
  expect([loads(), await runsNextSite(player)]).toEqual([1, true]);
});

test('a page does not reload over work that the browser has refused to store', async () => {
  const player = await openTitle();
  const loads = countLoads(player);
  const { page } = player;
  await page.evaluate(() => (location.hash = 'stages'));
  await page.getByRole('textbox').waitFor();
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (this === localStorage) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, key, value);
    };
  });
  await page.getByRole('textbox').fill('Reef');
  await page.evaluate(() => (location.hash = ''));
  await player.onScreen('title');
  await deploySite(player);
  await comeBack(player);
  expect(loads()).toBe(0);
});

test('a page follows a rollback too', async () => {
  const player = await openTitle();
  const loads = countLoads(player);
  const rollBack = await deploySite(player);
  await comeBack(player);
  await expect.poll(loads).toBe(1);
  await player.onScreen('title');
  await rollBack();
  await comeBack(player);
  await expect.poll(loads).toBe(2);
  expect(await runsNextSite(player)).toBe(false);
});

test('a cache that keeps serving the old page gets three tries, 30 s apart, and no more', async () => {
  const player = await openTitle();
  const { page } = player;
  const loads = countLoads(player);
  await deploySite(player, { servesOldPage: true });
  const counts = [];
  for (const seconds of [0, 10, 40, 80, 1000]) {
    await page.clock.setFixedTime(Date.UTC(2030, 0, 1, 0, 0, seconds));
    await comeBack(player);
    await player.onScreen('title');
    counts.push(loads());
  }
  expect(counts).toEqual([1, 1, 2, 3, 3]);
});

test('a page stays as it is while offline, and while the new site lacks its files', async () => {
  const player = await openTitle();
  const loads = countLoads(player);
  await player.page.context().setOffline(true);
  await comeBack(player);
  await player.page.context().setOffline(false);
  await deploySite(player, { lacksNewFiles: true });
  await comeBack(player);
  expect(loads()).toBe(0);
});

test('a page that cannot get the rules of its server says so, draws none of their battles, and plays on', async () => {
  const { stage, player } = await inTimedPrep();
  const loads = countLoads(player);
  await stage.whileOffline(player, () => {
    Object.assign(stage.room.env, { rules: 'newer' });
    stage.room.restart();
  });
  await player.page.getByText('The game was updated.').waitFor();
  await player.screenshots('outdated');
  await player.press(player.button('Go on').first());
  await player.perform({ t: 'g.freeze' });
  stage.skipTo('COMBAT');
  await player.inPhase('COMBAT', 1);
  expect(player.wire.last('b.start').spec.rules).toBe('newer');
  expect([loads(), await player.button('Battle meter').count()]).toEqual([0, 0]);
});
