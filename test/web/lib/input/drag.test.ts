import { expect, test } from 'vitest';
import { drawRange } from '#sim/grid.ts';
import { livelyContent } from '#test/fixtures/match-content.ts';
import type { TableOptions } from '#test/sim/match/table.ts';
import { escape } from '#web/lib/input/controls.ts';
import { hold, legalSpots, move, press, release } from '#web/lib/input/drag.ts';
import { guidesFor } from '#web/lib/input/guides.ts';
import { retreatSelected, sellSelected } from '#web/lib/input/selection.ts';
import { keyWheel, pressWheel, releaseWheel } from '#web/lib/input/wheel.ts';
import { Desk, pad, pointerAt, tile } from './desk.ts';

const RULES = { range: drawRange('O##'), mergeTileOf: () => null };
const IDLE = { focus: null, gesture: null };

/** With a melee operator on the last pad. */
function setUp(options?: TableOptions) {
  const desk = new Desk(options);
  return { desk, controls: desk.controls, uid: desk.match.give('pyre-1').uid };
}

test.each([
  ['mouse', 6],
  ['touch', 10],
])('a %s press becomes a drag at %i px', (kind, slop) => {
  const { desk, controls } = setUp();
  const touch = kind === 'touch';
  press(controls, desk, pointerAt(pad(9), { touch }));
  move(controls, desk, pointerAt(pad(9), { touch, dx: slop - 1 }));
  expect(controls.gesture?.kind).toBe('press');
  move(controls, desk, pointerAt(pad(9), { touch, dx: slop }));
  expect(controls.gesture?.kind).toBe('drag');
});

test('a tap selects the piece on its spot, else the body drawn there, else nothing', () => {
  const { desk, controls, uid } = setUp();
  desk.body = { what: 'preview', enemyKey: 'walker' };
  desk.tap(pad(9));
  expect(controls.focus).toEqual({ what: 'piece', uid });
  desk.tap(tile(10, 5));
  expect(controls.focus).toEqual({ what: 'preview', enemyKey: 'walker' });
  desk.body = null;
  desk.tap(tile(10, 5));
  expect(controls).toEqual(IDLE);
});

test('a release that comes after the long press has fired is still a tap', () => {
  const { desk, controls, uid } = setUp();
  press(controls, desk, pointerAt(pad(9)));
  hold(controls);
  release(controls, desk, pointerAt(pad(9)));
  expect(controls).toEqual({ focus: { what: 'piece', uid }, gesture: null });
});

test('a drop on the board opens the wheel, and one request carries the tile and the facing', () => {
  const { desk, controls, uid } = setUp();
  desk.drag(pad(9), tile(10, 5));
  expect(desk.sent).toEqual([]);
  pressWheel(controls, desk, 1, pointerAt(tile(10, 5)));
  releaseWheel(controls, desk, 1, pointerAt(tile(10, 5), { dy: -50, dx: 10 }));
  expect(desk.sent).toEqual([{ t: 'g.move', uid, to: tile(10, 5), dir: 'UP' }]);
  expect(controls).toEqual(IDLE);
});

test('a release within half a tile of the centre of the wheel changes nothing', () => {
  const { desk, controls } = setUp();
  desk.drag(pad(9), tile(10, 5));
  pressWheel(controls, desk, 1, pointerAt(tile(10, 5), { dx: 90 }));
  releaseWheel(controls, desk, 1, pointerAt(tile(10, 5), { dx: 49 }));
  expect([controls, desk.sent]).toEqual([IDLE, []]);
});

test('a drop on its own tile turns a piece, by arrows and Enter too, and the preview turns with it', () => {
  const { desk, controls } = setUp();
  const { uid } = desk.match.deploy('rime-1', 10, 5, { dir: 'LEFT' });
  desk.drag(tile(10, 5), tile(10, 5));
  expect(guidesFor(controls, desk, RULES).range).toEqual([5, 4, 3].map((col) => ({ row: 10, col })));
  keyWheel(controls, desk, 'ArrowDown');
  expect(guidesFor(controls, desk, RULES).range).toEqual([10, 9].map((row) => ({ row, col: 5 })));
  keyWheel(controls, desk, 'Enter');
  expect(desk.sent).toEqual([{ t: 'g.move', uid, to: tile(10, 5), dir: 'DOWN' }]);
});

test('a dragged operator snaps to a legal tile, and follows the pointer over an illegal one', () => {
  const { desk, controls, uid } = setUp();
  desk.lift(pad(9));
  // 28 tiles, less the high ground, the crate and three of floor; and the nine other pads.
  expect(legalSpots(desk, uid)).toHaveLength(23 + 9);
  move(controls, desk, pointerAt(tile(10, 5), { dx: 30 }));
  expect(guidesFor(controls, desk, RULES).lifted).toEqual({ uid, at: tile(10, 5), dir: 'RIGHT' });
  move(controls, desk, pointerAt(tile(11, 3), { dx: 30 }));
  expect(guidesFor(controls, desk, RULES).lifted).toEqual({ uid, at: { x: 330, y: 200 } });
});

test('a drop on an illegal tile says why, and one over the HUD just goes home', () => {
  const { desk, controls } = setUp();
  desk.drag(pad(9), tile(11, 3));
  desk.drag(pad(9), tile(10, 5), { overHud: true });
  expect([controls, desk.sent, desk.explained]).toEqual([IDLE, [], ['BAD_TILE']]);
});

test('a second finger sends the piece home and selects nothing', () => {
  const { desk, controls } = setUp();
  desk.match.give('rime-1');
  desk.lift(pad(9));
  press(controls, desk, pointerAt(pad(8), { id: 2 }));
  release(controls, desk, pointerAt(pad(8), { id: 2 }));
  release(controls, desk, pointerAt(tile(10, 5)));
  expect([controls, desk.sent]).toEqual([IDLE, []]);
});

test.each(['drag', 'wheel'])('the end of prep cancels a %s and leaves no ghost', (kind) => {
  const { desk, controls } = setUp();
  if (kind === 'drag') desk.lift(pad(9));
  else desk.drag(pad(9), tile(10, 5));
  expect(controls.gesture?.kind).toBe(kind);
  desk.startBattle();
  release(controls, desk, pointerAt(tile(10, 5)));
  expect([guidesFor(controls, desk, RULES), desk.sent]).toEqual([{}, []]);
});

test('in battle a held piece can be read but not dragged', () => {
  const { desk, controls, uid } = setUp();
  desk.startBattle();
  desk.drag(pad(9), pad(0));
  expect([controls.focus, desk.sent]).toEqual([{ what: 'piece', uid }, []]);
});

test('an item is equipped by a drop, but a third one asks first and Esc keeps all three', () => {
  const { desk, controls } = setUp();
  const targetUid = desk.match.deploy('rime-1', 10, 5, { items: ['sextant'] }).uid;
  const second = desk.match.give('cutlass').uid;
  const third = desk.match.give('hatch-cover').uid;
  desk.drag(pad(8), tile(10, 5));
  desk.drag(pad(7), tile(10, 5));
  expect(controls.gesture).toEqual({ kind: 'replace', itemUid: third, targetUid });
  escape(controls);
  expect([controls, desk.sent]).toEqual([IDLE, [{ t: 'g.equip', itemUid: second, targetUid }]]);
});

test('Retreat takes the highest free pad or says that the hand is full, and Sell sells the selection', () => {
  const { desk, controls } = setUp();
  const first = desk.match.deploy('rime-1', 10, 5).uid;
  const second = desk.match.deploy('rime-2', 10, 6).uid;
  desk.tap(tile(10, 5));
  retreatSelected(controls, desk);
  desk.match.fillHand();
  desk.tap(tile(10, 6));
  retreatSelected(controls, desk);
  sellSelected(controls, desk);
  sellSelected(controls, desk);
  expect(desk.sent).toEqual([
    { t: 'g.move', uid: first, to: pad(8) },
    { t: 'g.sell', uid: second },
  ]);
  expect(desk.explained).toEqual(['HAND_FULL']);
});

test.each([
  ['rime-1', 'g.sell'],
  ['cutlass', 'g.destroy'],
])('%s goes with the second press of %s, and selecting again starts the count anew', (id, t) => {
  const { desk, controls } = setUp();
  const { uid } = desk.match.give(id);
  for (const spot of [pad(8), pad(9), pad(8), pad(8)]) {
    desk.tap(spot);
    sellSelected(controls, desk);
  }
  expect(desk.sent).toEqual([]);
  sellSelected(controls, desk);
  expect([controls, desk.sent]).toEqual([IDLE, [{ t, uid }]]);
});

test('a dropped consumable asks before it is used up', () => {
  const { desk, controls } = setUp({ content: livelyContent });
  const targetUid = desk.match.deploy('rime-1', 10, 5).uid;
  const itemUid = desk.match.give('bottled-letter').uid;
  desk.drag(pad(8), tile(10, 5));
  expect([controls.gesture, desk.sent]).toEqual([{ kind: 'use', itemUid, targetUid }, []]);
});
