import { expect, test, vi } from 'vitest';
import * as z from 'zod';
import { DEFAULT_LIMITS, inEnvelope, openEnvelope, type Format } from '#protocol/format.ts';

const PETS: Format<{ pets: string[] }> = {
  name: 'pets',
  schema: z.strictObject({ pets: z.array(z.string()) }),
  limits: { ...DEFAULT_LIMITS, entries: 2, entriesOf: { pets: 3 }, textLength: 5, depth: 3 },
  migrations: [(pet) => ({ pet }), (value) => ({ pets: [z.object({ pet: z.string() }).parse(value).pet] })],
};

test('the format number follows from the migrations', () => {
  expect(inEnvelope(PETS, { pets: [] })).toEqual({ format: 3, value: { pets: [] } });
});

test.each([
  [1, 'cat'],
  [2, { pet: 'cat' }],
  [3, { pets: ['cat'] }],
])('format %i opens through each later migration, in order', (format, value) => {
  expect(openEnvelope(PETS, { format, value })).toEqual({ value: { pets: ['cat'] } });
});

test('a later format is newer, whatever it holds', () => {
  const record = { format: 4, value: 'far too long' };
  expect(openEnvelope(PETS, record)).toEqual({ cause: 'newer', format: 4, known: 3 });
});

test.each([
  [null, ['format']],
  [{ format: 0, value: 'cat' }, ['format']],
  [{ format: 2, value: { pet: 7 } }, ['value', 'pet']],
  [{ format: 3, value: { pets: ['cat', 7] } }, ['value', 'pets', 1]],
  [{ format: 3, value: { pets: [], toys: [] } }, ['value', 'toys']],
])('%j is damaged at %j', (record, path) => {
  expect(openEnvelope(PETS, record)).toEqual({ cause: 'damaged', path });
});

test.each([
  [{ pets: ['a', 'b', 'c', 'd'] }, ['value', 'pets']],
  [{ toys: ['a', 'b', 'c'] }, ['value', 'toys']],
  [{ pets: ['ferret'] }, ['value', 'pets', 0]],
  [{ ferret: 1 }, ['value']],
  [[[[[0]]]], ['value', 0, 0, 0, 0]],
])('%j is too large at %j, before any migration sees it', (value, path) => {
  const migration = vi.fn();
  const opened = openEnvelope({ ...PETS, migrations: [migration] }, { format: 1, value });
  expect(opened).toEqual({ cause: 'tooLarge', path });
  expect(migration).not.toHaveBeenCalled();
});

test('values are counted over the whole record', () => {
  const record = { format: 3, value: { pets: ['a', 'b', 'c'] } };
  const within = (values: number) => openEnvelope({ ...PETS, limits: { ...PETS.limits, values } }, record);
  expect(within(5)).toEqual({ value: record.value });
  expect(within(4)).toEqual({ cause: 'tooLarge', path: ['value', 'pets', 2] });
});
