import type { Locator } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { idOf, must, SECOND } from '#test/room-object/table.ts';
import { EVERY_LANGUAGE, Inspector, SMALLEST } from '../support/inspector.ts';
import type { Player } from '../support/player.ts';
import { DESKTOP, PHONE, startRig } from '../support/rig.ts';
import { fillBoards } from '../support/scenes.ts';
import { Stage } from '../support/stage.ts';

const CHINESE_PHONE = { ...PHONE, deviceScaleFactor: 1, locale: 'zh-CN' };
const MARKUP = '<img src=x onerror=alert(1)><b>hi</b> {{name}}';
const TILE = { row: 11, col: 5 };

const panelOf = ({ page }: Player): Locator => page.locator('[data-floating]');
const fieldOf = (player: Player): Locator => panelOf(player).getByRole('textbox');
const openTab = (player: Player, name: string): Promise<void> =>
  player.press(player.page.getByRole('radio', { name }));
const pingsOf = ({ wire }: Player): object[] =>
  wire.sent.flatMap((message) => (message.t === 'g.ping' ? message.target : []));

async function linesOf(player: Player): Promise<string[]> {
  const lines = await panelOf(player).getByRole('listitem').allInnerTexts();
  return lines.map((line) => line.trim());
}

test('two friends chat in two languages, text stays text, and a mute outlasts a reload', async () => {
  const rig = await startRig({}, DESKTOP);
  const ada = await rig.openTab();
  await ada.toLobby('Ada');
  await ada.press('Co-op');
  await ada.press('Create');
  await ada.onScreen('room');
  const bo = await rig.openBrowser(CHINESE_PHONE, `${rig.server.url}/?room=${ada.code}`);
  await bo.page.getByRole('textbox').fill('Bo');
  await bo.page.keyboard.press('Enter');
  await bo.onScreen('room');

  await ada.press('Talk');
  await fieldOf(ada).fill('a'.repeat(201));
  await ada.page.getByText('That is more than 200 characters.').waitFor();
  await ada.page.keyboard.press('Enter');
  await fieldOf(ada).fill(`${MARKUP}\u202e`);
  await fieldOf(ada).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  expect(await fieldOf(ada).inputValue()).toBe(`${MARKUP}\u202e`);
  await ada.page.keyboard.press('Enter');
  await bo.button('交流：1条未读').waitFor();
  await bo.screenshot('talk/room-news');
  await bo.press('交流：1条未读');
  await expect.poll(() => linesOf(bo)).toEqual([`Ada ${MARKUP}`]);
  expect(await panelOf(bo).locator('img').count()).toBe(0);
  await openTab(bo, '短语');
  await bo.press('谢谢！');
  await expect.poll(() => linesOf(ada)).toEqual([`Ada ${MARKUP}`, 'Bo Thanks!']);
  await ada.screenshot('talk/room');

  await bo.press('准备');
  await bo.press('交流');
  await openTab(bo, '聊天');
  await fieldOf(bo).fill('未完');
  await ada.press('Start match');
  await bo.onScreen('briefing');
  expect(await fieldOf(bo).inputValue()).toBe('未完');
  // The briefing's time stands still, however slow the machine is.
  await ada.press(/^Pause/);
  await openTab(bo, '屏蔽');
  await bo.press('屏蔽 Ada');
  await bo.page.reload();
  await bo.press('交流');
  await ada.page.keyboard.press('t');
  await fieldOf(ada).fill('unheard');
  await ada.page.keyboard.press('Enter');
  await expect.poll(() => bo.wire.last('m.chat').text).toBe('unheard');
  await fieldOf(bo).fill('守住');
  await bo.press('发送');
  await expect.poll(() => linesOf(bo)).toEqual(['Bo 守住']);
  await openTab(bo, '屏蔽');
  await bo.press('取消屏蔽 Ada');
  await fieldOf(ada).fill('heard');
  await ada.page.keyboard.press('Enter');
  await openTab(bo, '聊天');
  await expect.poll(() => linesOf(bo)).toEqual(['Bo 守住', 'Ada heard']);

  for (const { page, consoleErrors } of [ada, bo]) {
    const stored = await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
    expect([/heard|守住|onerror/.test(stored), consoleErrors]).toEqual([false, []]);
  }
});

test('pings go by mouse, key and touch, pulse where they can be seen, and lead to their thing', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  stage.skipTo('PREP');
  const ada = await stage.seat();
  const bo = await stage.seat({ as: stage.humans[1]!, device: CHINESE_PHONE });
  const [adaId, boId] = stage.humans.map(idOf) as [string, string];
  const { page } = ada;

  await stage.whileHeld(async () => {
    for (const player of [ada, bo]) await player.inPhase('PREP', 1);
    await page.getByRole('log').waitFor({ state: 'attached' });
    await page.keyboard.press('Enter');
    await fieldOf(ada).waitFor();
    await page.keyboard.type('drf pgt');
    expect([await fieldOf(ada).inputValue(), ada.wire.intents()]).toEqual(['drf pgt', []]);
    await page.keyboard.press('Escape');

    const card = ada.view.shop.slots[0]!;
    await page.locator('[data-card="shop-0"]').click({ modifiers: ['Alt'] });
    await page.keyboard.down('Alt');
    await ada.tapAt(await ada.pointOf({ area: 'board', ...TILE }));
    await page.keyboard.up('Alt');
    expect(await page.getByRole('complementary').count()).toBe(0);
    await page.locator('[data-card="shop-0"]').focus();
    await page.keyboard.press('g');
    const shopCard = { what: 'card', kind: 'chess', id: card.id };
    await expect
      .poll(() => pingsOf(ada))
      .toEqual([shopCard, { what: 'tile', ownerId: adaId, ...TILE }, shopCard]);

    await bo.press('交流：3条未读');
    await bo.screenshot('talk/pings');
    await bo.press(bo.button(/^Ada 标记了自己的商店里的/).first());
    await bo.page.getByRole('complementary').getByRole('heading', { level: 2 }).waitFor();
    await bo.screenshot('talk/pinged-card');
    const pulses = await bo.record('[data-pulse="tile"]');
    expect(await pulses()).toEqual([]);
    await bo.press('交流');
    await bo.press('Ada 标记了自己的战场第2行第4列');
    await expect.poll(() => bo.shownId()).toBe(adaId);
    await expect.poll(pulses).toEqual(['']);
    await bo.screenshot('talk/pinged-tile');
    await bo.press('返回');
    await expect.poll(() => bo.shownId()).toBe(boId);
    await bo.twoFrames();

    await bo.press('交流');
    await bo.press('标记');
    await bo.tapAt(await bo.pointOf({ area: 'board', ...TILE }));
    await bo.press(bo.page.locator('[data-card="shop-1"]'));
    await bo.press('标记');
    await expect
      .poll(() => pingsOf(bo))
      .toEqual([
        { what: 'tile', ownerId: boId, ...TILE },
        { what: 'card', kind: 'chess', id: bo.view.shop.slots[1]!.id },
      ]);
    await bo.screenshot('talk/own-card');
    await ada.button('Talk: 2 unread').waitFor();
    await ada.press(page.locator('[data-card="shop-1"]'));
    await ada.screenshot('talk/news');

    await ada.press('Talk: 2 unread');
    await openTab(ada, 'Mute');
    await ada.press('Mute Bo');
    const shown = await ada.record('[data-seat] > img');
    await page.keyboard.press('Escape');
    await bo.press('交流');
    await openTab(bo, '表情');
    await bo.press('你好');
    await expect.poll(() => ada.wire.all('m.emote')).toHaveLength(1);
    await ada.press('Talk');
    await openTab(ada, 'Chat');
    expect((await linesOf(ada)).filter((line) => line.startsWith('Bo'))).toEqual([]);
    expect(await shown()).toEqual([]);
  });
  expect([ada.consoleErrors, bo.consoleErrors]).toEqual([[], []]);
});

test('in a battle a ring lies on the pinged enemy or operator, and a click there pings the same', async () => {
  const stage = new Stage({ humans: ['Ada', 'Bo'] });
  const [ada, bo] = [stage.humans[0]!, stage.humans[1]!];
  stage.skipTo('PREP');
  stage.edit((match, content) => fillBoards(match, content, [0]));
  stage.skipTo('COMBAT');
  // Bo has fielded nobody, so the first enemy stands on the way.
  stage.room.advance(2 * SECOND);
  must(ada, { t: 'g.pause', on: true });
  const player = await stage.seat({ as: bo });
  const { page } = player;
  const enemy = { what: 'enemy', id: 'sand-grub' } as const;
  const piece = { what: 'piece', ownerId: idOf(ada), uid: stage.match.players[0]!.board[0]!.uid } as const;

  await stage.whileHeld(async () => {
    await player.inPhase('COMBAT', 1);
    for (const target of [enemy, piece]) {
      const ring = await page.evaluateHandle((what) => {
        const centre = { x: 0, y: 0 };
        new MutationObserver(() => {
          const style = document.querySelector<HTMLElement>(`[data-pulse="${what}"]`)?.style;
          if (style) Object.assign(centre, { x: parseFloat(style.left), y: parseFloat(style.top) });
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
        return centre;
      }, target.what);
      must(ada, { t: 'g.ping', target });
      await player.press('Talk: 1 unread');
      await player.press(player.button(/^Ada points at/).last());
      await page.getByRole('complementary').getByRole('heading', { level: 2 }).waitFor();
      await expect.poll(() => player.shownId()).toBe(target === enemy ? player.id : idOf(ada));
      await expect.poll(async () => (await ring.jsonValue()).x).toBeGreaterThan(0);
      await player.twoFrames();
      await player.screenshot(`talk/battle-${target.what}`);
      await player.press('Close');
      await page.keyboard.press('g');
      await player.tapAt(await ring.jsonValue());
      await expect.poll(() => pingsOf(player).at(-1)).toEqual(target);
    }
    const bond = page.locator('[data-bond]').first();
    await bond.click({ modifiers: ['Alt'] });
    const id = await bond.getAttribute('data-bond');
    await expect.poll(() => player.wire.last('m.ping').target).toEqual({ what: 'bond', id });
  });
  expect(player.consoleErrors).toEqual([]);
});

describe('at every size', () => {
  /** Runs with the room's clock held, once a ping and two lines have come. */
  async function withNews(
    action: (player: Player, inspector: Inspector, stage: Stage) => Promise<void>,
  ): Promise<void> {
    const stage = new Stage({ humans: ['Ada', 'Bartholomew'], bots: 2 });
    stage.skipTo('PREP');
    stage.edit((match, content) => fillBoards(match, content, [0]));
    const player = await stage.seat();
    const inspector = new Inspector(player, EVERY_LANGUAGE);
    const mate = stage.humans[1]!;
    await stage.whileHeld(async () => {
      await player.inPhase('PREP', 1);
      await inspector.stopPainting();
      const { uid } = player.view.board[0]!;
      must(mate, { t: 'g.ping', target: { what: 'piece', ownerId: player.id, uid } });
      must(mate, { t: 'room.chat', text: 'שלום, hold the left' });
      must(stage.onlooker, { t: 'room.chat', text: 'W'.repeat(200) });
      await player.press('Talk: 3 unread');
      await action(player, inspector, stage);
    });
    expect(player.consoleErrors).toEqual([]);
  }

  test('each tab of Talk is whole and within reach', () =>
    withNews(async ({ page }, inspector) => {
      for (const tab of ['Chat', 'Phrases', 'Emotes', 'Mute']) {
        await page.getByRole('radio', { name: tab }).check();
        await inspector.check(`talk-${tab.toLowerCase()}`);
      }
    }));

  test("Talk stays above a phone's keyboard, and a new line and a card with its pin fit", () =>
    withNews(async (player, inspector, stage) => {
      const keyboardTop = 130;
      const leaveInView = (height: number): Promise<boolean> =>
        player.page.evaluate((value) => {
          Object.defineProperty(visualViewport, 'height', { value, configurable: true });
          return visualViewport!.dispatchEvent(new Event('resize'));
        }, height);
      await inspector.show(SMALLEST);
      await leaveInView(keyboardTop);
      const { y, height } = (await panelOf(player).boundingBox())!;
      expect([y, y + height, await inspector.faults()]).toEqual([4, keyboardTop, []]);
      await player.screenshot('talk/keyboard');
      await leaveInView(SMALLEST.height);

      await player.press(/^Bartholomew points at your /);
      await player.button(/^Sell/).waitFor();
      await player.press(player.page.locator('[data-card]').first());
      await player.button('Ping').waitFor();
      // A line is shown for a few seconds only.
      const chatter = setInterval(() => {
        stage.room.advance(SECOND);
        must(stage.humans[1]!, {
          t: 'room.chat',
          text: 'I have two of those, so leave the third in the shop for me',
        });
      }, 2 * SECOND);
      onTestFinished(() => clearInterval(chatter));
      await player.page.locator('[data-recent]').first().waitFor();
      await inspector.check('card');
    }));
});
