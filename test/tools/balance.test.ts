import { expect, test } from 'vitest';
import { rate } from '#tools/balance/report.ts';

test.each([
  [50, 100, '50% (40-60)'],
  [0, 100, '0% (0-4)'],
  [9, 10, '90% (60-98)'],
])('%i wins of %i are given with their Wilson interval', (hits, of, worded) => {
  expect(rate({ hits, of })).toBe(worded);
});
