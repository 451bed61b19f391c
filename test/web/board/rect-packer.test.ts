import { expect, test } from 'vitest';
import { RectPacker } from '#web/board/bake/rect-packer.ts';

test('like heights share a shelf until it is full', () => {
  const packer = new RectPacker(100, 100);
  expect([packer.take(40, 30), packer.take(40, 20), packer.take(40, 30)]).toEqual([
    { x: 0, y: 0 },
    { x: 40, y: 0 },
    { x: 0, y: 32 },
  ]);
});

test('a small stamp does not take room on a tall shelf', () => {
  const packer = new RectPacker(100, 100);
  packer.take(10, 64);
  expect(packer.take(10, 10)).toEqual({ x: 0, y: 64 });
});

test('what does not fit gets no place', () => {
  const packer = new RectPacker(100, 100);
  packer.take(100, 80);
  expect([packer.take(10, 30), packer.take(101, 1)]).toEqual([null, null]);
});
