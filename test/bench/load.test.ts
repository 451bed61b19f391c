import { expect, test } from 'vitest';
import { faultsOf } from '#bench/load.ts';

test('the load benchmark passes at its budgets, and names what is over them or on another host', () => {
  const visit = { language: 'en', title: 150_000, lobby: 300_000, battle: 715_000, foreign: [] };
  expect(faultsOf(visit)).toEqual([]);
  expect(faultsOf({ ...visit, title: 150_100, battle: 715_100, foreign: ['https://cdn.test/a.js'] })).toEqual(
    [
      'en: the title takes 150.1 KB, over its 150.0 KB',
      'en: the battle takes 715.1 KB, over its 715.0 KB',
      'en: https://cdn.test/a.js is on another host',
    ],
  );
});
