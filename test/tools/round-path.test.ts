import { expect, test } from 'vitest';
import { roundPath } from '#tools/site/round-path.ts';

test('a path is written in whole relative steps', () => {
  expect(roundPath('M10.4 20.6L30.2 5.1H2.9V7.7C1 1 2 2 9.6 9.6Z')).toBe('m10 21l20-16h-27v3c-2-7-1-6 7 2z');
});

test('rounding does not add up along a path', () => {
  expect(roundPath('M0 0l.4.4.4.4.4.4.4.4.4.4')).toBe('m0 0l0 0 1 1 0 0 1 1 0 0');
});

test('a figure after a closed one is placed from where that one began', () => {
  expect(roundPath('m10.4 10.4 5 0zm.4.4h1')).toBe('m10 10l5 0zm1 1h1');
});

test('an arc keeps its radii and its chord', () => {
  expect(roundPath('M.4 0A5.25 5.25 0 0 1 10.9 0h2')).toBe('m0 0a5.25 5.25 0 0 1 10.5 0h2');
});

test('a command with a number missing is refused', () => {
  expect(() => roundPath('M0 0c1 2 3')).toThrow('Cannot read "c1 2 3" as part of a path');
});
