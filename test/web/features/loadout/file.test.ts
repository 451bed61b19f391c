import { describe, expect, test } from 'vitest';
import { lookup } from '#sim/content.ts';
import { defaultLoadouts, type Loadouts } from '#sim/match/loadouts.ts';
import { nameOf, text } from '#sim/text.ts';
import { LOADOUT_CAST } from '#test/fixtures/loadout-content.ts';
import { contentWith } from '#test/fixtures/match-content.ts';
import { withOutfit, withPick } from '#web/features/loadout/edits.ts';
import { fromFile, LOADOUT_FILE, toFile } from '#web/features/loadout/file.ts';
import { fileText, readFile } from '#protocol/files.ts';
import { word } from '#web/lib/text/wording.ts';

const content = contentWith(LOADOUT_CAST);
const SAVED: Loadouts = {
  loadout: { veteran: { skill: 1, module: 'none' } },
  ops: { veteran: { potential: 3 }, reservist: { cultivate: 0 } },
  standIns: ['ace'],
  diy: { '5a': { charId: 'reservist' }, '6b': { charId: 'automaton' } },
};
const clean = fileText(LOADOUT_FILE, toFile(content, SAVED));

async function imported(written: string): Promise<ReturnType<typeof fromFile> | string> {
  const read = await readFile(LOADOUT_FILE, new Blob([written]));
  return 'value' in read ? fromFile(content, read.value) : word(read.problem);
}

describe('the file', () => {
  test('has its kind and format, names a skill by id, and leaves out the defaults', () => {
    expect(JSON.parse(clean)).toEqual({
      redoubt: 'loadout',
      format: 1,
      value: {
        operators: {
          reservist: { cultivation: 0 },
          veteran: { skill: 'lunge', module: 'none', potential: 3 },
        },
        'stand-ins': ['ace'],
        'custom-slots': { '5a': 'reservist', '6b': 'automaton' },
      },
    });
  });

  test.each([
    ['as it was written', clean],
    ['with a byte-order mark', `\uFEFF${clean}`],
    ['with CRLF', clean.replaceAll('\n', '\r\n')],
    ['in capitals', clean.toUpperCase()],
    [
      'with spaces around its words and for its hyphens',
      clean.replace(/"([\w-]+)"/g, '" $1 "').replaceAll('-', ' '),
    ],
    ['padded to exactly 5 MB', clean.padEnd(5 * 1024 * 1024)],
  ])('gives the same loadout %s', async (_, written) => {
    expect(await imported(written)).toEqual({ loadouts: SAVED, skipped: [] });
  });

  test('keeps what the content knows, and lists the rest', async () => {
    const value = {
      operators: {
        nobody: { skill: 'lunge' },
        automaton: {},
        veteran: { skill: 'lunge', module: 'sail', potential: 7, hat: true },
      },
      'stand-ins': ['veteran', 'ace'],
      'custom-slots': { '5a': 'reservist', '5b': null, '6a': 'reservist', '7a': 'automaton' },
    };
    const skipped = (cause: string, id: string, params = {}) =>
      text(`ui.loadout.skipped.${cause}`, { name: nameOf('operator', id), ...params });
    expect(await imported(fileText(LOADOUT_FILE, value))).toEqual({
      loadouts: {
        loadout: { veteran: { skill: 1 } },
        ops: {},
        standIns: ['ace'],
        diy: { '5a': { charId: 'reservist' } },
      },
      skipped: [
        text('ui.loadout.skipped.operator', { id: 'nobody' }),
        skipped('fixed', 'automaton'),
        skipped('setting', 'veteran', { field: 'module', value: 'sail' }),
        skipped('setting', 'veteran', { field: 'potential', value: '7' }),
        skipped('setting', 'veteran', { field: 'hat', value: 'true' }),
        skipped('standIn', 'veteran'),
        skipped('slot', 'reservist', { slot: '6a' }),
        skipped('slot', 'automaton', { slot: '7a' }),
      ],
    });
  });

  test.each([
    ['empty', '', 'This file is damaged or cut short: it is not valid JSON in UTF-8.'],
    ['cut short', clean.slice(0, 90), 'This file is damaged or cut short: it is not valid JSON in UTF-8.'],
    ['over 5 MB', clean.padEnd(5 * 1024 * 1024 + 1), 'This file is larger than 5 MB, which no loadout is.'],
    ['other JSON', '[1]', 'This is not a Redoubt loadout file.'],
    ['of another kind', clean.replace('loadout', 'replay'), 'This is not a Redoubt loadout file.'],
    [
      'newer',
      '{"redoubt":"loadout","format":2,"value":[]}',
      'A newer version of the game wrote this file. It has format 2, and this version reads up to 1.',
    ],
    ['without a format', '{"redoubt":"loadout","value":{}}', 'This file is damaged at “format”.'],
    ['without a value', '{"redoubt":"loadout","format":1}', 'This file is damaged at “value”.'],
    [
      'misshapen',
      fileText(LOADOUT_FILE, { operators: { ace: 3 } }),
      'This file is damaged at “value.operators.ace”.',
    ],
    ['misspelt', clean.replace('operators', 'operator'), 'This file is damaged at “value.operator”.'],
    [
      'ambiguous',
      fileText(LOADOUT_FILE, { operators: { ace: {}, Ace: {} } }),
      'This file lists “ace” twice, in two spellings. Remove one.',
    ],
  ])('that is %s is refused with the cause', async (_, written, message) => {
    expect(await imported(written)).toBe(message);
  });
});

describe('editing', () => {
  test('a setting that is put back to its default is no longer stored', () => {
    const veteran = lookup(content.operators, 'veteran');
    const { loadout, ops } = withOutfit(SAVED, veteran, { skill: 0, module: 'plating', potential: 6 });
    expect([loadout, ops]).toEqual([{}, { reservist: { cultivate: 0 } }]);
  });

  test('a reserve moves to its new slot, and a prototype moves only within a tier', () => {
    const filled = (id: string): string[] => {
      const operator = lookup(content.operators, id);
      const slots = ['5a', '5b', '6a'] as const;
      return Object.keys(slots.reduce((from, slot) => withPick(from, slot, operator), defaultLoadouts()).diy);
    };
    expect([filled('reservist'), filled('automaton')]).toEqual([['6a'], ['5b', '6a']]);
  });
});
