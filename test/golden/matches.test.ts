import { expect, test } from 'vitest';
import { goldenMatches } from '#tools/golden/matches.ts';
import matches from './matches.json';

test('every golden match has its digest; after a wanted change, `npm run golden` renews them', () => {
  expect(goldenMatches()).toEqual(matches);
});
