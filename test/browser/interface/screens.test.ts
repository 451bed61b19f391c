import { describe, expect, test } from 'vitest';
import { t } from '#web/lib/text/wording.ts';
import { DISPLAYS, Inspector, NOTCHED, SMALLEST } from '../support/inspector.ts';
import { SHIPPED, startRig } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';
import { tourWith } from '../support/tour.ts';

const LONG = { timeout: 600_000 };
const CONTINGENCY_ROUND = 3;
const TOP_LEVEL = 6;
const LEADER_ROUND = 14;
const viewport = { width: SMALLEST.width, height: SMALLEST.height };

describe('in every language, at every size', () => {
  test('the screens before a match are whole, within reach and pass axe', LONG, async () => {
    const player = await (await startRig({}, { viewport }, SHIPPED)).openTab();
    const { page } = player;
    const { inspector, press, close, dialog } = tourWith(player);
    const screen = async (name: string, options = {}): Promise<void> => {
      await player.onScreen(name);
      await inspector.check(name, options);
    };

    await page.getByLabel(t('ui.title.nickname')).fill('Ada');
    await inspector.stopPainting();
    await screen('title');
    await dialog('how-to-play', 'ui.help.title');
    await dialog('codex', 'ui.common.codex');
    await press('ui.settings.title');
    await dialog('keys', 'ui.keys.title');
    await inspector.check('settings');
    await close();
    await press('ui.title.start');
    await press('ui.mode.coop');
    await screen('lobby', { unscrolled: true });
    await dialog('loadout', 'ui.common.loadout', ['ui.loadout.standIns.tab', 'ui.loadout.slots.tab']);
    await press('ui.lobby.create');
    await press('ui.room.addBot');
    await screen('room', { unscrolled: true });
    await press('ui.room.start');
    await screen('briefing');
    await press('ui.common.ready');
    await player.press(page.locator('[data-strategy]:enabled').first());
    await screen('draft');
    expect(player.consoleErrors).toEqual([]);
  });

  test('the screens of a match are whole, within reach and pass axe', LONG, async () => {
    const stage = new Stage({ humans: ['Ada', 'Bo', 'Cy'], bots: 1, build: SHIPPED });
    stage.skipTo('PREP');
    // A strategy that asks nothing of its player, and LP that outlast any draw.
    stage.edit(({ players }) => {
      for (const each of players) Object.assign(each, { strategyId: 'thick-walls', lp: 99 });
    });
    const newcomer = { cookies: [], origins: [] };
    const player = await stage.seat({ device: { viewport, storageState: newcomer } });
    const { page } = player;
    const { inspector, press, close, dialog } = tourWith(player);
    const skipToRound = (round: number): void => {
      stage.skipTo('SETTLE');
      stage.edit((match) => {
        match.round = round - 1;
        // The shop's cards are narrowest at its top level.
        for (const { shop } of match.players) shop.level = TOP_LEVEL;
      });
    };

    await stage.whileHeld(async () => {
      await player.inPhase('PREP', 1);
      await page.locator('[data-lesson]').waitFor();
      await inspector.stopPainting();
      await inspector.check('guide', { tiles: true });
      await press('learn.guide.skip');
    });

    // The third seat fields nobody, and so leaks its whole wave for the others to unite on.
    stage.edit((match, content) => fillBoards(match, content, [0, 1]));
    stage.skipTo('COMBAT');
    await stage.whileHeld(async () => {
      await page.locator('[data-resolved]').waitFor();
      await inspector.check('combat');
    });
    stage.skipTo('UNITE');
    await stage.whileHeld(async () => {
      await page.locator('[data-camera="overview"]').waitFor();
      await inspector.check('unite');
    });

    skipToRound(CONTINGENCY_ROUND);
    stage.skipTo('SP_DRAFT');
    await stage.whileHeld(async () => {
      await page.locator('[data-choice]').first().waitFor();
      await inspector.check('contingency');
    });

    stage.skipTo('PREP');
    await stage.whileHeld(async () => {
      await player.inPhase('PREP', CONTINGENCY_ROUND);
      await inspector.check('prep', { tiles: true });
      await player.press(page.locator('[data-card="shop-0"]'));
      await inspector.check('shop-card');
      await close();
      await player.select(player.view.board[0]!.uid);
      await inspector.check('operator-card');
      await close();
      // On the smallest phone it waits behind the edge's last button.
      const more = page.locator('.more:not(.idle) button');
      if (await page.locator('[data-spilled]').count()) await player.press(more);
      await dialog('meter', 'ui.meter.title', ['ui.meter.tab.sources']);
      await dialog('exit', 'ui.exit.label');
    });

    skipToRound(LEADER_ROUND);
    stage.skipTo('PREP');
    await stage.whileHeld(async () => {
      await player.inPhase('PREP', LEADER_ROUND);
      await page.locator('[data-forecast]').waitFor();
      await inspector.check('leader-prep', { tiles: true });
      await press('ui.hud.bonds');
      await inspector.check('bonds');
    });
    stage.skipTo('FINAL_ASSAULT');
    await stage.whileHeld(async () => {
      await page.getByRole('meter').waitFor();
      await inspector.check('leader');
    });

    stage.room.advanceUntil(() => stage.room.stored.play === null);
    await player.onScreen('result');
    await inspector.check('result');
    await press('ui.result.back');
    await dialog('practice', 'ui.room.practice');
    await press('ui.room.leave');
    await press('ui.room.askLeave.confirm');
    await page.reload();
    await inspector.stopPainting();
    const tabs = ['overview', 'strategies', 'combat', 'history'].map((tab) => `ui.statistics.tab.${tab}`);
    await dialog('statistics', 'ui.common.profile', tabs);
    expect(player.consoleErrors).toEqual([]);
  });
});

test('on the smallest phone the challenge is in view beside the shop, and the rest of the edge is one tap away', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.skipTo('PREP');
  stage.edit(({ players }) => players.forEach((each) => (each.strategyId = 'thick-walls')));
  stage.skipTo('COMBAT');
  const player = await stage.seat({ device: { viewport, hasTouch: true } });
  const inspector = new Inspector(player, 'en');
  const edge = () =>
    player.page
      .locator('.tray')
      .getByRole('button')
      .evaluateAll((buttons) => buttons.map(({ ariaLabel }) => ariaLabel));
  await player.button('Battle meter').waitFor();
  stage.skipTo('PREP');
  await player.inPhase('PREP', 2);
  await expect.poll(edge).toEqual(['Challenge: 2 on offer', '+6 more']);

  const everything = [
    'Challenge: 2 on offer',
    'Market',
    'Battle meter',
    'Battle speed: 2×',
    'Formations',
    'Thick Walls',
    '1 spectator',
  ];
  await player.press('+6 more');
  await expect.poll(edge).toEqual([...everything, '+6 more']);
  expect(await inspector.faults()).toEqual([]);
  await player.screenshot('tray');
  await player.press('Fold');
  await expect.poll(edge).toEqual([...everything.slice(0, 3), '+4 more']);
});

test('toasts lie below the row of bonds at every size', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'], build: SHIPPED });
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0]));
  const player = await stage.seat();
  const { page } = player;
  const inspector = new Inspector(player, 'en');
  await player.inPhase('PREP', 1);
  await inspector.stopPainting();
  const toasts = page.locator('[data-toasts]');
  for (const display of DISPLAYS) {
    await inspector.show(display);
    const bond = (await page.locator('[data-bond]').first().boundingBox())!;
    const top = await toasts.evaluate((list) => list.getBoundingClientRect().top);
    expect.soft(top, `${display.width}x${display.height}`).toBeGreaterThanOrEqual(bond.y + bond.height);
  }
});

test('the check of layouts names each kind of fault, and passes what can be scrolled to', async () => {
  const player = await (await startRig({}, { viewport }, SHIPPED)).openTab();
  const inspector = new Inspector(player, 'en');
  await player.onScreen('title');
  await inspector.show(NOTCHED);
  await player.page.evaluate(() => {
    const place = (tag: string, words: string, style: string, parent: Element = document.body): Element => {
      const element = parent.appendChild(document.createElement(tag));
      element.textContent = words;
      element.style.cssText = `position: absolute; white-space: nowrap; ${style}`;
      return element;
    };
    const square = 'width: 44px; height: 44px;';
    document.body.replaceChildren();
    place('p', 'Cut at the side', 'left: 60px; top: 10px; width: 30px; overflow: hidden');
    place('p', 'Cut below', 'left: 200px; top: 10px; height: 6px; overflow: hidden');
    place('p', 'Scrolls sideways', 'left: 300px; top: 10px; width: 30px; overflow: auto');
    place('p', 'Under the notch', 'left: 20px; top: 50px');
    place('p', 'Tiny', 'left: 200px; top: 50px; font-size: 10.5px');
    place('p', 'Over', 'left: 300px; top: 50px');
    place('p', 'Under', 'left: 305px; top: 52px');
    place('button', 'Wider than its button', `left: 100px; top: 100px; ${square}`);
    place('button', 'A', `left: 300px; top: 100px; ${square}`);
    place('button', 'B', `left: 340px; top: 100px; ${square}`);
    place('button', 'C', 'left: 400px; top: 100px; width: 44px; height: 43px');
    place('p', 'Across', 'left: 420px; top: 129px');
    place('button', 'D', `left: 400px; top: 330px; ${square}`);
  });
  expect(await inspector.faults()).toEqual([
    'clipped text: Cut at the side',
    'clipped text: Cut below',
    'clipped text: Under the notch',
    'tiny text: Tiny',
    'clipped text: Wider than its button',
    'overlapping text: Over and Under',
    'small control: C',
    'clipped control: D',
    'overlapping controls: A and B',
    'text over a control: Across and C',
  ]);
});
