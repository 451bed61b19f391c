import { expect, test } from 'vitest';
import { Site } from '#sim/bot/tile-scores.ts';
import { botViewOf } from '#sim/bot/turns.ts';
import { catalog } from '#sim/content.ts';
import { drawRange } from '#sim/grid.ts';
import { BRANCHES, contentWith, operator } from '#test/fixtures/match-content.ts';
import { Table } from '#test/sim/match/table.ts';

const mortar = operator('mortar', { branch: { ...BRANCHES.ranged, id: 'mortar', range: drawRange('o..#') } });
const porter = operator('porter', { branch: { ...BRANCHES.ranged, id: 'porter', range: drawRange('o') } });
const lane = (col, share) => ({ tiles: [{ row: 12, col }], flies: false, huge: false, share });

/** Where the operators go, in this order, when more enemies pass (12,9) than (12,7). */
function placed(night, lamps, ids) {
  const stage = { id: 'yard', board: Array(4).fill('rrrrrrr'), crates: [], lamps };
  const content = { ...contentWith({ operators: [mortar, porter] }), stages: catalog([stage]) };
  const table = Table.inPrep({ content, house: { night } });
  const pieces = ids.map((id) => table.give(id));
  const site = new Site(
    botViewOf(table.match, content, 'p0'),
    [lane(9, 0.6), lane(7, 0.4)],
    undefined,
    new Set(),
  );
  for (const piece of pieces) site.place(piece);
  return site.layout.map(({ row, col, dir }) => `${row},${col} ${dir}`);
}

test('by day the bot aims at the busiest tile, and at night at a lit one', () => {
  const lamps = [{ row: 11.5, col: 6.5 }];
  expect([false, true].map((night) => placed(night, lamps, ['mortar']))).toEqual([['9,9 UP'], ['9,7 UP']]);
});

test('at night the bot puts an operator forward, to light what another aims at', () => {
  expect([false, true].map((night) => placed(night, [], ['mortar', 'porter']))).toEqual([
    ['9,9 UP', '9,3 RIGHT'],
    ['9,9 UP', '11,8 RIGHT'],
  ]);
});
