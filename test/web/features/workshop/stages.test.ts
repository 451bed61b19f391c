import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { content } from '#data/index.ts';
import { namedStage } from '#protocol/stage.ts';
import { DESIGN_TILES } from '#sim/custom-stage.ts';
import { stageFaults } from '#sim/stage-faults.ts';
import { FUZZ_EFFORT, mutantsOf } from '#test/support/mutations.ts';
import { fileOf, fileText, readFile } from '#protocol/files.ts';
import { STAGE_FILE } from '#web/features/workshop/stages/file.ts';
import { changed, MOST_STEPS, redone, undone } from '#web/features/workshop/stages/history.ts';
import {
  BLANK,
  BLOWER_ROW,
  BRUSHES,
  strokeFrom,
  tidied,
  tilesBetween,
} from '#web/features/workshop/stages/painting.ts';
import { checkStage } from '#web/features/workshop/stages/stage-check.ts';
import { word } from '#web/features/workshop/wording.ts';

const tile = ([row, col]) => ({ row, col });
const pair = ({ row, col }) => [row, col];
const painted = (design, brush, ...tiles) =>
  tiles.map(tile).reduce(strokeFrom(tile(tiles[0]), brush, design), design);
const design = (board, crates = []) => ({ board: board.split(' '), crates: crates.map(tile), blowers: [] });
const faultsOf = (drawn) =>
  checkStage(content, drawn).faults.map(({ text, tiles }) => [word(text), tiles.map(pair)]);

test('a stroke paints the tiles that it crosses, and leaves the frame alone', () => {
  expect(painted(BLANK, 'mire', [12, 3], [11, 4], [9, 9], [9, 10], [BLOWER_ROW, 5])).toEqual(
    design('mrrrrrr rmrrrrr rrrrrrr rrrrrrm'),
  );
});

test('a pointer that skips tiles still paints an unbroken line', () => {
  expect(tilesBetween(tile([9, 3]), tile([10, 6])).map(pair)).toEqual([
    [9, 4],
    [10, 5],
    [10, 6],
  ]);
  expect(tilesBetween(tile([9, 3]), tile([9, 3]))).toEqual([]);
});

test('a stroke of crates sets them, and takes them away if it begins on one', () => {
  const two = painted(BLANK, 'crate', [9, 5], [9, 4], [9, 5]);
  expect(two.crates.map(pair)).toEqual([
    [9, 4],
    [9, 5],
  ]);
  expect(painted(two, 'crate', [9, 5], [9, 6]).crates.map(pair)).toEqual([[9, 4]]);
});

test('a crate stays on new ground that walkers cross, and goes with any other', () => {
  const crated = painted(BLANK, 'crate', [9, 5]);
  expect(['deep', 'high'].map((brush) => painted(crated, brush, [9, 5]).crates.length)).toEqual([1, 0]);
});

test('a blower is set from any tile of its column, or in its own row with any brush', () => {
  const two = painted(painted(BLANK, 'blower', [10, 7]), 'wall', [BLOWER_ROW, 4]);
  expect(two).toEqual({ ...BLANK, blowers: [4, 7] });
  expect(painted(two, 'road', [BLOWER_ROW, 7]).blowers).toEqual([4]);
});

const START = { past: [], present: { name: 'a', ...BLANK }, future: [] };
const renamed = (history, name, joins?) => changed(history, { ...history.present, name }, joins);

test('undo takes back a whole stroke, redo repeats it, and a new change ends the redo', () => {
  const history = renamed(renamed(renamed(START, 'b'), 'c', true), 'd');
  const back = undone(history);
  expect([back, undone(back), undone(undone(back))].map(({ present }) => present.name)).toEqual([
    'c',
    'a',
    'a',
  ]);
  expect(redone(back)).toEqual(history);
  expect(redone(renamed(back, 'e')).present.name).toBe('e');
});

test('a change that changes nothing is no step, and keeps the redo', () => {
  const back = undone(renamed(START, 'b'));
  expect(changed(back, { name: 'a', ...painted(BLANK, 'road', [9, 5]) })).toBe(back);
});

test('only the latest steps are kept', () => {
  const names = Array.from({ length: MOST_STEPS + 5 }, (_, index) => String(index));
  const { past } = names.reduce((history, name) => renamed(history, name), START);
  expect([past.length, past[0].name]).toEqual([MOST_STEPS, '4']);
});

test('the blank stage and every shipped one can be played', () => {
  const designs = [BLANK, ...[...content.stages.values()].map(tidied)];
  expect(designs.flatMap(faultsOf)).toEqual([]);
});

test('a route goes around a crate, and a blocked lane has none', () => {
  const routesOf = (drawn) =>
    checkStage(content, drawn).routes.map(({ lane, tiles }) => [lane, ...tiles.map(pair)]);
  const board = '######r ####### rrrrrrr rrrrrrr';
  expect(routesOf(design(board))).toEqual([['lower', [9, 10], [9, 2]]]);
  expect(routesOf(design(board, [[9, 6]]))).toEqual([['lower', [9, 10], [10, 5], [9, 2]]]);
});

test.each([
  [
    'a lane that is walled in',
    design('rrrr#rr rrrr### rrrrrrr rrrrrrr'),
    'Walkers from the upper gate cannot reach the goal. Open a way out of the marked tiles.',
    [
      [12, 10],
      [12, 8],
      [12, 9],
    ],
  ],
  [
    'a closed tile on a leader’s route',
    design('rrrrrrr rrrrrrr rrrrrrh rrrrrrr'),
    'In the round of The Dredger, a route leads over row 3, column 7. Make that tile walkable.',
    [[10, 9]],
  ],
  [
    'a crate on high ground',
    design('rhrrrrr rrrrrrr rrrrrrr rrrrrrr', [[12, 4]]),
    'The crate in row 1, column 2 must stand on a tile that walkers cross.',
    [[12, 4]],
  ],
  [
    'too little ground',
    design('bffffff fffffff fffffff ffffffr'),
    'A team needs 8 places on the ground, and this stage has 2. Add road or platforms.',
    [
      [12, 3],
      [9, 9],
    ],
  ],
])('%s is named once and marked on the map', (_, drawn, words, tiles) => {
  expect(faultsOf(drawn)).toEqual([[words, tiles]]);
});

test('whatever is painted has a room’s shape, and has worded faults exactly when a room would refuse it', async () => {
  const verdicts = new Set();
  const dabs = fc.array(fc.tuple(fc.constantFrom(...BRUSHES), fc.constantFrom(...DESIGN_TILES.map(pair))), {
    maxLength: 30,
    size: 'max',
  });
  const property = fc.property(dabs, (all) => {
    const drawn = all.reduce((before, [brush, at]) => painted(before, brush, at), BLANK);
    namedStage.parse({ name: 'x', ...drawn });
    const faults = faultsOf(drawn);
    expect(faults.length === 0).toBe(stageFaults(content, drawn).length === 0);
    expect(faults.filter(([words, tiles]) => /ui\.|\{\{/.test(words) || tiles.length === 0)).toEqual([]);
    verdicts.add(faults.length === 0);
  });
  await fc.assert(property, { seed: 7, numRuns: 60 * FUZZ_EFFORT });
  expect(verdicts.size).toBe(2);
});

const STAGE = {
  name: 'Reef <b>',
  ...design('#rrmrrf rhbgirf rrdrrrf rrrrrrr', [
    [10, 4],
    [9, 5],
  ]),
  blowers: [4, 8],
};
const read = (written) => readFile(STAGE_FILE, new Blob([written]));
const problemOf = async (written) => word((await read(written)).problem);

test('a stage comes back from its file as it was', async () => {
  expect(await readFile(STAGE_FILE, await fileOf(STAGE_FILE, STAGE))).toEqual({ value: STAGE });
});

test('a BOM, CRLF, letter case, spaces and the order of devices do not change a stage', async () => {
  const edited = JSON.stringify(
    {
      ' Redoubt': ' STAGE ',
      FORMAT: 1,
      Value: {
        NAME: '  Reef <b> ',
        'Board ': ['# R R M R R F', 'RHBGIRF ', '\trrd rrrf', 'rrrrrrr'],
        Crates: [
          { ROW: 9, Col: 5 },
          { row: 10, col: 4 },
          { row: 9, col: 5 },
        ],
        blowers: [8, 4, 8],
      },
    },
    null,
    4,
  );
  expect(await read(`\uFEFF${edited.replaceAll('\n', '\r\n')}\r\n`)).toEqual({ value: STAGE });
});

test.each([
  ['value.name', { name: ' ' }],
  ['value.name', { name: 'x'.repeat(25) }],
  ['value.board', { board: STAGE.board.slice(1) }],
  ['value.board.2', { board: STAGE.board.with(2, 'rrrSrrr') }],
  ['value.board.0', { board: STAGE.board.with(0, 'rrrrrr') }],
  ['value.crates.1.row', { crates: [tile([9, 3]), tile([8, 3])] }],
  ['value.crates.0.hp', { crates: [{ row: 9, col: 3, hp: 1 }] }],
  ['value.crates', { crates: Array(5000).fill(tile([9, 3])) }],
  ['value.blowers.0', { blowers: [10] }],
  ['value.blowers', { blowers: undefined }],
  ['value.terrain', { terrain: {} }],
])('a file that is wrong at %s is refused with that path', async (path, change) => {
  expect(await problemOf(fileText(STAGE_FILE, { ...STAGE, ...change }))).toBe(
    `This file is damaged at “${path}”${path === 'value.crates' ? ': that part is too large' : ''}.`,
  );
});

test('a file of a stage that cannot be played is read, so that it can be mended', async () => {
  const walled = { name: 'Walled', ...design('rrrrrrr rrrrrrr rrrrrrr #rrrrrr') };
  expect(await read(fileText(STAGE_FILE, walled))).toEqual({ value: walled });
  expect(faultsOf(walled)).toHaveLength(2);
});

test('the manual’s example is a stage that can be played', async () => {
  const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/stages.md', 'utf8'));
  expect(faultsOf((await read(example)).value)).toEqual([]);
});

test('a damaged stage file is refused in a short sentence, or gives a stage that the editor can show', async () => {
  const outcomes = new Set();
  const words = ['RRRRRRR', '#######', 'r r r r r r r', 'rrrrrrw', 'Board', 'row'];
  const property = fc.asyncProperty(
    mutantsOf(JSON.parse(fileText(STAGE_FILE, STAGE)), words),
    async (written) => {
      const { value, problem } = await read(written);
      outcomes.add(problem?.key.replace('ui.file.', '') ?? 'read');
      if (problem) return void expect(word(problem)).toMatch(/^(?!ui\.)[^]{10,300}$/);
      expect(namedStage.parse(value)).toEqual(value);
      expect(checkStage(content, value).stage.board).toEqual(value.board);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 600 * FUZZ_EFFORT });
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'notJson', 'otherKind', 'newer', 'damaged']));
});
