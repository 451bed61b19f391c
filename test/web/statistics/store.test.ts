import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { merged } from '#web/statistics/history.ts';
import { withHistory } from '#web/statistics/store.ts';
import { record } from './records.ts';

beforeEach(() => {
  for (const [name, value] of Object.entries(fake)) if (name.startsWith('IDB')) vi.stubGlobal(name, value);
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
});
afterEach(() => void vi.unstubAllGlobals());

const add = (number: number) => withHistory((saved) => merged(saved, [record(number)]));

test('two tabs that save at once lose nothing', async () => {
  await Promise.all([add(1), add(2)]);
  expect(await withHistory()).toEqual({ matches: [record(2), record(1)], problem: null });
});

test.each([
  ['damaged', { format: 1, value: { matches: [{ id: 7 }] } }],
  ['newer', { format: 2, value: 'anything' }],
])('a saved history that is %s is backed up, and the page says so', async (cause, saved) => {
  await withHistory();
  const database = await openDB('redoubt.statistics');
  await database.put('records', saved, 'history');
  expect(await add(1)).toMatchObject({ matches: [record(1)], problem: { key: `ui.storage.${cause}` } });
  expect(await database.get('records', 'backup.1')).toEqual(saved);
});

test('a browser without IndexedDB says that it cannot save', async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await add(1)).toMatchObject({ matches: null, problem: { key: 'ui.storage.blocked' } });
});
