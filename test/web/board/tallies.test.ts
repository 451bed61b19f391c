import { expect, test } from 'vitest';
import { scatter } from '#web/lib/art/svg.ts';
import { intersect } from '#web/board/battle/callout-layout.ts';
import { Tallies, type Label } from '#web/board/battle/tallies.ts';

const PLACE = { x: 0, y: 0, scale: 1 };
const STILL = { calm: true, zoom: 1, pixel: 1, damageNumbers: true };

const apart = (index: number) => ({ ...PLACE, x: 200 * index });
const digitsOf = (labels: Label[]): string[] => labels.map(({ digits }) => digits);

test("a target's hits are one number, of its largest hit's kind, which goes 600 ms after the last", () => {
  const tallies = new Tallies();
  tallies.add({ about: 1, kind: 'physical' }, 20, PLACE, 0);
  tallies.add({ about: 1, kind: 'arts' }, 100, PLACE, 500);
  tallies.add({ about: 1, kind: 'physical' }, 3, PLACE, 1000);
  expect(tallies.labels({ ...STILL, now: 1599 })).toMatchObject([{ digits: '123', kind: 'arts' }]);
  expect(tallies.labels({ ...STILL, now: 1600 })).toEqual([]);
});

test('a running number starts anew after 2 s', () => {
  const tallies = new Tallies();
  const shown = [0, 500, 1000, 1500, 2000].flatMap((now) => {
    tallies.add({ about: 1, kind: 'true' }, 10, PLACE, now);
    return digitsOf(tallies.labels({ ...STILL, now }));
  });
  expect(shown).toEqual(['10', '20', '30', '40', '10']);
});

test('the five largest hits show, and one that shows is not ousted', () => {
  const tallies = new Tallies();
  for (const about of [1, 2, 3, 4, 5, 6, 7]) tallies.add({ about, kind: 'true' }, about, apart(about), 0);
  expect(digitsOf(tallies.labels({ ...STILL, now: 0 }))).toEqual(['7', '6', '5', '4', '3']);
  tallies.add({ about: 8, kind: 'true' }, 800, apart(8), 100);
  expect([100, 600].map((now) => digitsOf(tallies.labels({ ...STILL, now })))).toEqual([
    ['7', '6', '5', '4', '3'],
    ['800'],
  ]);
});

test('over one spot only the largest hit shows, before any healing, and none on a plate', () => {
  const tallies = new Tallies();
  tallies.add({ about: 1, kind: 'heal' }, 900, PLACE, 0);
  for (const about of [1, 2, 3]) tallies.add({ about, kind: 'physical' }, about, PLACE, 0);
  expect(digitsOf(tallies.labels({ ...STILL, now: 0 }))).toEqual(['3']);
  expect(tallies.labels({ ...STILL, now: 0 }, [{ x: -5, y: -5, width: 10, height: 10 }])).toEqual([]);
});

test('the least number is 12 CSS pixels high on the smallest board', () => {
  const tallies = new Tallies();
  tallies.add({ about: 1, kind: 'physical' }, 1, PLACE, 0);
  expect(tallies.labels({ ...STILL, pixel: 4, now: 0 }).map(({ box }) => box.height)).toEqual([48]);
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
    const boxes = tallies.labels({ ...STILL, now, calm: false, zoom: 1.26 }).map(({ box }) => box);
    overlaps += boxes.filter((one) => boxes.some((other) => other !== one && intersect(one, other))).length;
    fewest = Math.min(fewest, boxes.length);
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
    'pyre +5',
    'funds +2',
    'rime +1',
  ]);
});
