import { expect, test } from 'vitest';
import { Shelves } from '#web/board/bake/rect-packer.ts';

test('like heights share a shelf until it is full', () => {
  const shelves = new Shelves(100, 100);
  expect([shelves.take(40, 30), shelves.take(40, 20), shelves.take(40, 30)]).toEqual([
    { x: 0, y: 0 },
    { x: 40, y: 0 },
    { x: 0, y: 32 },
  ]);
});

test('a small stamp does not take room on a tall shelf', () => {
  const shelves = new Shelves(100, 100);
  shelves.take(10, 64);
  expect(shelves.take(10, 10)).toEqual({ x: 0, y: 64 });
});

test('what does not fit gets no place', () => {
  const shelves = new Shelves(100, 100);
  shelves.take(100, 80);
  expect([shelves.take(10, 30), shelves.take(101, 1)]).toEqual([null, null]);
});
