import { expect, test } from 'vitest';
import { scatter } from '#web/lib/art/svg.ts';
import { overlap, Tallies, type Label } from '#web/board/battle/tallies.ts';

const PLACE = { x: 0, y: 0, scale: 1 };
const STILL = { calm: true, zoom: 1, damageNumbers: true };

const digitsOf = (labels: Label[]): string[] => labels.map(({ digits }) => digits);

test('hits of one kind on one target within 250 ms share a number, which lasts 600 ms', () => {
  const tallies = new Tallies();
  tallies.add({ about: 1, kind: 'physical' }, 100, PLACE, 0);
  tallies.add({ about: 1, kind: 'arts' }, 7, PLACE, 100);
  tallies.add({ about: 1, kind: 'physical' }, 20, PLACE, 249);
  tallies.add({ about: 1, kind: 'physical' }, 3, PLACE, 250);
  expect([599, 600].map((now) => digitsOf(tallies.labels({ ...STILL, now })))).toEqual([
    ['3', '7', '120'],
    ['3', '7'],
  ]);
});

test('numbers over one spot stack, newest lowest, and those pushed too far go', () => {
  const tallies = new Tallies();
  for (const about of [1, 2, 3, 4, 5, 6]) tallies.add({ about, kind: 'physical' }, about, PLACE, 0);
  const labels = tallies.labels({ ...STILL, now: 0 });
  expect(labels.map(({ digits, at }) => `${digits} at ${at.y}`)).toEqual([
    '6 at 0',
    '5 at -14',
    '4 at -28',
    '3 at -42',
    '2 at -56',
  ]);
});

test('in a melee no two numbers overlap in any frame, however they rise and grow', () => {
  const tallies = new Tallies();
  const kinds = ['physical', 'arts', 'heal', 'funds'] as const;
  let overlaps = 0;
  let fewest = Infinity;
  for (let frame = 0; frame < 300; frame++) {
    const now = frame * 16;
    const about = frame % 7;
    const place = { x: about * 30, y: (about % 3) * 40, scale: 1.3 };
    tallies.add({ about, kind: kinds[frame % 4] ?? 'true' }, 10 ** (1 + 4 * scatter(frame, 1)), place, now);
    const labels = tallies.labels({ now, calm: false, zoom: 1.26, damageNumbers: true });
    overlaps += labels.filter((one) => labels.some((other) => other !== one && overlap(one, other))).length;
    fewest = Math.min(fewest, labels.length);
  }
  expect({ overlaps, fewest }).toEqual({ overlaps: 0, fewest: 1 });
});

test('layers add up by bond, and gains show with damage numbers off', () => {
  const tallies = new Tallies();
  tallies.add({ about: 1, kind: 'physical' }, 100, PLACE, 0);
  tallies.add({ about: 'ann', kind: 'layer', bondId: 'pyre' }, 2, PLACE, 0);
  tallies.add({ about: 'ann', kind: 'layer', bondId: 'rime' }, 1, PLACE, 0);
  tallies.add({ about: 'ann', kind: 'layer', bondId: 'pyre' }, 3, PLACE, 500);
  tallies.add({ about: 'ann', kind: 'funds' }, 2, PLACE, 500);
  const labels = tallies.labels({ ...STILL, damageNumbers: false, now: 550 });
  expect(labels.map(({ bondId, kind, digits }) => `${bondId ?? kind} ${digits}`)).toEqual([
    'funds +2',
    'rime +1',
    'pyre +5',
  ]);
});
