import { expect, test } from 'vitest';
import type { EnemyPreview } from '#sim/match/views/view-types.ts';
import { layOutWave } from '#web/board/prep/wave-layout.ts';

const REEFS = { upper: { x: 1, y: 1 }, lower: { x: 1, y: 3 }, width: 1, depth: 2 };

const group = (enemyKey: string, count: number, gate: EnemyPreview['gate'] = 'lower'): EnemyPreview => ({
  enemyKey,
  count,
  gate,
  tag: null,
});

test('each enemy waits on the reef behind its own gate', () => {
  expect(
    layOutWave([group('skitter', 1), { ...group('gale-ray', 1, 'upper'), tag: 'bounty' }], REEFS),
  ).toEqual([
    { enemyKey: 'gale-ray', bounty: true, count: 1, x: 1, y: 1, size: 0.8 },
    { enemyKey: 'skitter', bounty: false, count: 1, x: 1, y: 3, size: 0.8 },
  ]);
});

test('one figure stands for all of a kind at a gate, and a bounty stands apart', () => {
  const wave = [
    group('swarm', 200),
    group('swarm', 7, 'upper'),
    group('swarm', 5),
    { ...group('swarm', 2), tag: 'bounty' as const },
  ];
  expect(layOutWave(wave, REEFS).map(({ count, bounty }) => [count, bounty])).toEqual([
    [7, false],
    [205, false],
    [2, true],
  ]);
});

test('kinds fill centred rows in the order that they spawn', () => {
  const places = layOutWave([group('first', 2), group('second', 2), group('third', 2)], REEFS);
  expect(places.map(({ enemyKey, x, y }) => [enemyKey, x, y])).toEqual([
    ['first', 0.75, 2.5],
    ['second', 1.25, 2.5],
    ['third', 1, 3.5],
  ]);
});

test('however many kinds come, each has its own place on the reef', () => {
  const places = layOutWave(
    Array.from({ length: 40 }, (_, index) => group(`kind-${index}`, 1)),
    REEFS,
  );
  expect(new Set(places.map(({ x, y }) => `${x} ${y}`)).size).toBe(40);
  expect(places.filter(({ x, y }) => Math.abs(x - 1) > 0.5 || Math.abs(y - 3) > 1)).toEqual([]);
});

test('a leader that starts on the field is not penned', () => {
  expect(layOutWave([{ ...group('the-dredger', 1), start: [3, 9] }], REEFS)).toEqual([]);
});
