import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packPaths } from '#tools/site/pack-paths.ts';
import { unpackPaths } from '#web/lib/art/packed-paths.ts';

const roundTrip = (...paths: string[]): string[] => unpackPaths(packPaths(paths));

test('paths come back in order and in absolute commands', () => {
  expect(roundTrip('m10 20 5-5h3v-.5c1 2 3 4 5 6s1 1 2 2q1 1 2 0t2 0z', '', 'M-1.25.5H7V8')).toEqual([
    'M10 20L15 15H18V14.5C19 16.5 21 18.5 23 20.5S24 21.5 25 22.5Q26 23.5 27 22.5T29 22.5Z',
    '',
    'M-1.25 0.5H7V8',
  ]);
});

test('a figure after a closed one is placed from where that one began', () => {
  expect(roundTrip('m10 10l5 0zm1 1h1')).toEqual(['M10 10L15 10ZM11 11H12']);
});

test('an arc keeps its radii, angle and flags', () => {
  expect(roundTrip('M1 1a5.25 4 30 0 1 10.5 0')).toEqual(['M1 1A5.25 4 30 0 1 11.5 1']);
});

test('every coordinate of up to three decimals comes back exactly', () => {
  const coordinate = fc.integer({ min: -5_000_000, max: 5_000_000 }).map((count) => count / 1000);
  fc.assert(
    fc.property(fc.array(fc.tuple(coordinate, coordinate)), (points) => {
      const path = points.map((point) => `M${point.join(' ')}`).join('');
      expect(roundTrip(path)).toEqual([path]);
    }),
  );
});

test('a number with more decimals is refused', () => {
  expect(() => packPaths(['M0 .0625'])).toThrow('0.0625 in a path has over 3 decimals');
});
