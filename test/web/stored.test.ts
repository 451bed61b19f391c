import { expect, test } from 'vitest';
import * as z from 'zod';
import { stored } from '#web/storage/stored.ts';
import { word } from '#web/text/wording.ts';

function setUp(saved: Record<string, string> = {}, { blocked = false } = {}) {
  const items = new Map(Object.entries(saved));
  const problems: string[] = [];
  const record = stored({
    area() {
      if (blocked) throw new DOMException('Access is denied', 'SecurityError');
      return {
        getItem: (key) => items.get(key) ?? null,
        setItem: (key, value) => items.set(key, value),
        removeItem: (key) => items.delete(key),
      };
    },
    name: 'settings',
    format: 1,
    schema: z.object({ volume: z.number() }),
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
  ['{"format":2,"value":{}}', 'A newer version of the game saved the settings. A backup was kept.'],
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
