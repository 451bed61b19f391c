import { expect, test } from 'vitest';
import { Random } from '#sim/battle/tick/random.ts';

const draws = (seed, count) => {
  const random = new Random(seed);
  return Array.from({ length: count }, () => random.draw());
};

test('xorshift32 with seed 92 draws its known sequence', () => {
  expect(draws(92, 6).map((draw) => draw.toFixed(4))).toEqual([
    '0.0058',
    '0.4474',
    '0.0381',
    '0.4060',
    '0.7647',
    '0.1792',
  ]);
});

test('seed 0 draws as seed 1', () => {
  expect(draws(0, 3)).toEqual(draws(1, 3));
  expect(draws(1, 1)).toEqual([270369 / 2 ** 32]);
});
