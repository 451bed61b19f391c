import { expect, test } from 'vitest';
import type { EnemyPreview } from '#sim/match/views/view-types.ts';
import { layOutWave } from '#web/board/prep/wave-layout.ts';

const group = (enemyKey: string, count: number, gate: EnemyPreview['gate'] = 'lower'): EnemyPreview => ({
  enemyKey,
  count,
  gate,
  tag: null,
});

test('each enemy waits on the reef behind its own gate', () => {
  expect(layOutWave([group('skitter', 1), { ...group('gale-ray', 1, 'upper'), tag: 'bounty' }])).toEqual([
    { enemyKey: 'gale-ray', bounty: true, x: 1.58, y: 1.15, size: 0.78 },
    { enemyKey: 'skitter', bounty: false, x: 1.44, y: 3.36, size: 0.78 },
  ]);
});

test('those that spawn first stand nearest to the gate', () => {
  const places = layOutWave([group('first', 2), group('second', 2), group('third', 2)]).sort(
    (a, b) => a.x - b.x,
  );
  expect(places.map(({ enemyKey }) => enemyKey)).toEqual([
    'first',
    'first',
    'second',
    'second',
    'third',
    'third',
  ]);
});

test('the pen shows 50 at most, each in its own place, and trims the largest groups first', () => {
  const places = layOutWave([group('swarm', 200), group('hulk', 1), group('ray', 30, 'upper')]);
  const count = (key: string): number => places.filter(({ enemyKey }) => enemyKey === key).length;
  expect(['swarm', 'hulk', 'ray'].map(count)).toEqual([25, 1, 24]);
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(50);
});

test('a leader that starts on the field is not penned', () => {
  expect(layOutWave([{ ...group('the-dredger', 1), start: [3, 9] }])).toEqual([]);
});
