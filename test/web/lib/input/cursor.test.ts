import { expect, test } from 'vitest';
import type { Dir } from '#sim/grid.ts';
import type { Spot } from '#web/board/types.ts';
import { escape } from '#web/lib/input/controls.ts';
import {
  carriedUid,
  carryTo,
  neighbour,
  pennedKinds,
  pressCursor,
  stepInPen,
} from '#web/lib/input/cursor.ts';
import { press } from '#web/lib/input/drag.ts';
import { keyWheel } from '#web/lib/input/wheel.ts';
import { centreOf, Desk, pad, pointerAt, tile } from './desk.ts';

function deskWithOperator(): { desk: Desk; uid: number } {
  const desk = new Desk();
  desk.send({ t: 'g.buy', slot: 0 });
  desk.sent.length = 0;
  return { desk, uid: desk.view.hand[9]!.uid };
}

function pickUp(desk: Desk, spot: Spot): void {
  pressCursor(desk.controls, desk, spot);
  pressCursor(desk.controls, desk, spot);
}

test.each<[Spot, Dir, Spot | null]>([
  [tile(10, 4), 'UP', tile(11, 4)],
  [tile(10, 4), 'LEFT', tile(10, 3)],
  [tile(9, 4), 'DOWN', pad(4)],
  [pad(0), 'UP', tile(9, 2)],
  [pad(8), 'RIGHT', pad(9)],
  [tile(12, 4), 'UP', null],
  [pad(9), 'RIGHT', null],
  [pad(9), 'DOWN', null],
])('from %j, %s leads to %j', (from, dir, to) => {
  expect(neighbour(new Desk(), from, dir)).toEqual(to);
});

test('on a mirrored board, Right still goes to the right of the screen', () => {
  const desk = new Desk();
  desk.board.locate = (spot) => ({ ...centreOf(spot), x: -centreOf(spot).x, tileSize: 100 });
  expect(neighbour(desk, tile(10, 4), 'RIGHT')).toEqual(tile(10, 3));
});

test('the pen lists each kind once, without a leader, and a step back from the first leaves it', () => {
  const desk = new Desk();
  const group = { count: 2, tag: null, gate: 'lower' } as const;
  const nextEnemies = [
    { ...group, enemyKey: 'crab' },
    { ...group, enemyKey: 'leader', start: [3, 8] as [number, number] },
    { ...group, enemyKey: 'eel' },
    { ...group, enemyKey: 'crab' },
  ];
  Object.defineProperty(desk, 'view', { value: { ...desk.view, nextEnemies } });
  const steps = (from: number) =>
    (['RIGHT', 'DOWN', 'LEFT', 'UP'] as const).map((dir) => stepInPen(desk, from, dir));
  expect(pennedKinds(desk)).toEqual(['crab', 'eel']);
  expect([steps(0), steps(1)]).toEqual([
    [1, 1, null, null],
    [1, 1, 0, 0],
  ]);
  desk.mirrored = true;
  expect(steps(0)).toEqual([null, 1, 1, null]);
  desk.startBattle();
  expect(pennedKinds(desk)).toEqual([]);
});

test('Enter selects, picks up and puts down, and the wheel then sends one request', () => {
  const { desk, uid } = deskWithOperator();
  pressCursor(desk.controls, desk, pad(9));
  expect(desk.controls).toEqual({ focus: { what: 'piece', uid }, gesture: null });
  pressCursor(desk.controls, desk, pad(9));
  carryTo(desk.controls, desk, tile(9, 4));
  expect(desk.controls).toMatchObject({ focus: null, gesture: { uid, spot: tile(9, 4) } });
  pressCursor(desk.controls, desk, tile(9, 4));
  for (const key of ['ArrowUp', 'Enter']) keyWheel(desk.controls, desk, key);
  expect(desk.sent).toEqual([{ t: 'g.move', uid, to: tile(9, 4), dir: 'UP' }]);
});

test.each<[string, (desk: Desk) => void]>([
  ['Esc', (desk) => escape(desk.controls)],
  ['a click', (desk) => press(desk.controls, desk, pointerAt(tile(9, 4)))],
  ['the end of prep', (desk) => desk.startBattle()],
])('%s sends a carried piece home', (_, end) => {
  const { desk, uid } = deskWithOperator();
  pickUp(desk, pad(9));
  expect(carriedUid(desk.controls)).toBe(uid);
  end(desk);
  expect([desk.controls.gesture, desk.sent]).toEqual([null, []]);
});

test('in battle a held piece can be read but not picked up', () => {
  const { desk, uid } = deskWithOperator();
  desk.startBattle();
  pickUp(desk, pad(9));
  expect(desk.controls).toEqual({ focus: { what: 'piece', uid }, gesture: null });
});
