import { expect, test } from 'vitest';
import * as z from 'zod';
import { DEFAULT_LIMITS, defineFormat } from '#protocol/format.ts';
import { MemoryStorage } from '#test/support/memory-storage.ts';
import { stored } from '#web/lib/storage/stored.ts';
import { word } from '#web/lib/text/wording.ts';

const KEY = 'redoubt.settings';
const NEWER =
  'A newer version of the game saved the settings, and this one leaves it as it is. Reload to use it.';
const FULL = 'Your settings could not be saved: this browser’s storage is full.';

function setUp(saved: Record<string, string> = {}, { blocked = false } = {}) {
  const items = new MemoryStorage(Object.entries(saved));
  const problems: string[] = [];
  const record = stored({
    area() {
      if (blocked) throw new DOMException('Access is denied', 'SecurityError');
      return items;
    },
    format: defineFormat({
      name: 'settings',
      schema: z.object({ volume: z.number(), note: z.string().optional() }),
      limits: { ...DEFAULT_LIMITS, textLength: 10 },
    }),
    onProblem: (problem) => problems.push(word(problem)),
  });
  return { record, items, problems };
}

test('a record is written with its format, read back, and removed by null', () => {
  const { record, items, problems } = setUp();
  record.write({ volume: 3 });
  expect(items.get('redoubt.settings')).toBe('{"format":1,"value":{"volume":3}}');
  expect(record.read()).toEqual({ volume: 3 });
  record.write(null);
  expect([record.read(), problems]).toEqual([null, []]);
});

test.each([
  ['{"format":1,', 'The saved settings could not be read. A backup was kept.'],
  ['{"format":1,"value":{"volume":"loud"}}', 'The saved settings could not be read. A backup was kept.'],
])('%s is moved to a backup, and the player is told why', (raw, problem) => {
  const { record, items, problems } = setUp({ 'redoubt.settings': raw });
  expect(record.read()).toBeNull();
  expect([...items]).toEqual([['redoubt.settings.backup', raw]]);
  expect(problems).toEqual([problem]);
});

test('a browser that blocks storage gets a message, not an exception', () => {
  const { record, problems } = setUp({}, { blocked: true });
  expect(record.read()).toBeNull();
  record.write({ volume: 1 });
  expect(problems).toEqual(Array(2).fill('This browser does not let the game save your settings.'));
});

test('a second damaged record gets a backup of its own', () => {
  const { record, items } = setUp({ [KEY]: 'first' });
  record.read();
  items.set(KEY, 'second');
  record.write({ volume: 1 });
  expect(Object.fromEntries(items)).toEqual({
    [`${KEY}.backup`]: 'first',
    [`${KEY}.backup.2`]: 'second',
    [KEY]: '{"format":1,"value":{"volume":1}}',
  });
});

test('a damaged record that finds no room for its backup is not written over', () => {
  const damaged = 'x'.repeat(60);
  const { record, items } = setUp({ [KEY]: damaged });
  items.room = 100;
  expect(word(record.write({ volume: 1 })!)).toBe(FULL);
  expect([...items]).toEqual([[KEY, damaged]]);
});

test('a newer version’s record is neither moved, replaced nor removed', () => {
  const newer = '{"format":2,"value":{}}';
  const { record, items, problems } = setUp({ [KEY]: newer });
  expect(record.read()).toBeNull();
  expect([record.write({ volume: 1 }), record.write(null)].map((failure) => word(failure!))).toEqual([
    NEWER,
    NEWER,
  ]);
  expect([[...items], problems]).toEqual([[[KEY, newer]], [NEWER, NEWER, NEWER]]);
});

test('a record that another version set aside is read from its backup, until it is removed', () => {
  const { record, items } = setUp({ [`${KEY}.backup`]: '{"format":1,"value":{"volume":7}}' });
  expect(record.read()).toEqual({ volume: 7 });
  record.write(null);
  expect([record.read(), items.size]).toEqual([null, 0]);
});

test('a write that finds storage full, or that could not be read back, fails and changes nothing', () => {
  const { record, items } = setUp();
  expect(record.write({ volume: 1 })).toBeNull();
  expect(record.write({ volume: 2, note: 'far too long' })?.key).toBe('ui.storage.pastLimit');
  items.room = 0;
  expect(word(record.write({ volume: 3 })!)).toBe(FULL);
  expect(record.read()).toEqual({ volume: 1 });
});
