import { expect, test } from 'vitest';
import { faultsOf } from '#bench/load.ts';

test('the load benchmark passes at its budgets, and names what is over them or on another host', () => {
  const visit = { language: 'en', title: 200_000, lobby: 300_000, battle: 1_000_000, foreign: [] };
  expect(faultsOf(visit)).toEqual([]);
  expect(
    faultsOf({ ...visit, title: 200_100, battle: 1_000_100, foreign: ['https://cdn.test/a.js'] }),
  ).toEqual([
    'en: the title takes 200.1 KB, over its 200.0 KB',
    'en: the battle takes 1000.1 KB, over its 1000.0 KB',
    'en: https://cdn.test/a.js is on another host',
  ]);
});
