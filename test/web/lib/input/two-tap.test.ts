import { expect, test } from 'vitest';
import { eliteTile } from '#sim/match/board/placement.ts';
import { commit, reconcile } from '#web/lib/input/controls.ts';
import { guidesFor } from '#web/lib/input/guides.ts';
import { hotkeyOf, HOTKEYS } from '#web/lib/input/hotkeys.ts';
import { inspectCard, tapCard, tapUpgrade } from '#web/lib/input/two-tap.ts';
import { Desk } from './desk.ts';

function setUp() {
  const desk = new Desk();
  return { desk, controls: desk.controls, tap: (slot: number) => tapCard(desk.controls, desk, 'shop', slot) };
}

test('the second tap on a card buys it, and a tap on another card only moves the selection', () => {
  const { desk, controls, tap } = setUp();
  tap(0);
  tap(1);
  expect(desk.sent).toEqual([]);
  tap(1);
  expect([desk.sent, controls.focus]).toEqual([[{ t: 'g.buy', slot: 1 }], null]);
});

test('an upgrade takes two taps', () => {
  const { desk, controls } = setUp();
  tapUpgrade(controls, desk);
  expect(desk.view.shop.level).toBe(1);
  tapUpgrade(controls, desk);
  expect(desk.view.shop.level).toBe(2);
});

test('a card that cannot be paid for opens its detail, and says why on the second tap', () => {
  const { desk, controls, tap } = setUp();
  desk.match.player.funds = 1;
  tap(0);
  expect([controls.focus, desk.explained]).toMatchObject([{ what: 'card', index: 0, armed: false }, []]);
  tap(0);
  expect([desk.sent, desk.explained]).toEqual([[], ['NO_FUNDS']]);
});

test('a right click shows a card without arming it', () => {
  const { desk, controls, tap } = setUp();
  inspectCard(controls, desk, 'shop', 0);
  tap(0);
  expect(desk.sent).toEqual([]);
});

test.each(['g.refresh', 'g.levelUp'] as const)('%s disarms a card, so the next tap only selects', (t) => {
  const { desk, controls, tap } = setUp();
  tap(0);
  commit(controls, desk, { t });
  tap(0);
  expect(desk.sent).toEqual([{ t }]);
});

test('no card can be bought while a refresh is on its way, nor one that has changed since it was armed', () => {
  const { desk, controls, tap } = setUp();
  desk.pending = [{ t: 'g.refresh' }];
  tap(0);
  tap(0);
  desk.pending = [];
  tap(0);
  desk.match.show('cutlass');
  reconcile(controls, desk);
  tap(0);
  expect(desk.sent).toEqual([]);
});

test("a card's detail closes as the battle starts", () => {
  const { desk, controls, tap } = setUp();
  tap(0);
  desk.startBattle();
  expect(controls.focus).toBeNull();
});

test('an armed card that completes a merge marks the tile that the elite will take', () => {
  const { desk, controls, tap } = setUp();
  desk.match.deploy('pyre-1', 12, 5);
  desk.match.deploy('pyre-1', 10, 4);
  desk.match.show('pyre-1');
  tap(0);
  const { mergeTile } = guidesFor(controls, desk, {
    range: null,
    mergeTileOf: (card) => eliteTile(desk.view, card, desk.match.content),
  });
  tap(0);
  expect([mergeTile, desk.view.board]).toMatchObject([
    { row: 10, col: 4 },
    [{ row: 10, col: 4, golden: true }],
  ]);
});

test("a hotkey works in either case, but not when held or as part of the browser's shortcut", () => {
  const plain = { repeat: false, ctrlKey: false, metaKey: false, altKey: false };
  const presses = [
    { key: 'r' },
    { key: 'R' },
    { key: ' ' },
    { key: 'r', repeat: true },
    { key: 'r', ctrlKey: true },
  ];
  expect(presses.map((press) => hotkeyOf({ ...plain, ...press }, HOTKEYS))).toEqual([
    'refresh',
    'refresh',
    'ready',
    null,
    null,
  ]);
});
