import { expect, test } from 'vitest';
import { scoreOf } from '#bench/forecast-score.ts';

test('only 100% calls a win, a tie ranks nobody, and pairs stay within a group', () => {
  const first = [
    { earlier: 60, last: 100, won: true },
    { earlier: 30, last: 99, won: true },
    { earlier: 30, last: 80, won: false },
  ];
  const second = [{ earlier: 10, last: 100, won: false }];
  expect(scoreOf([first, second])).toMatchObject({ fights: 4, won: 2, called: 2, pairs: 2, ranked: 1 });
  expect(scoreOf([[...first, ...second]])).toMatchObject({ pairs: 4, ranked: 3 });
});
