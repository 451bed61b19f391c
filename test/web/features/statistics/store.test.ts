import * as fake from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { merged } from '#web/features/statistics/history.ts';
import { withHistory } from '#web/features/statistics/store.ts';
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

async function saveRaw(raw: object) {
  await withHistory();
  const database = await openDB('redoubt.statistics');
  await database.put('records', raw, 'history');
  return database;
}

test('a damaged history is backed up, and the page says so', async () => {
  const saved = { format: 1, value: { matches: [{ id: 7 }] } };
  const database = await saveRaw(saved);
  expect(await add(1)).toMatchObject({ matches: [record(1)], problem: { key: 'ui.storage.damaged' } });
  expect(await database.get('records', 'backup.1')).toEqual(saved);
});

test('a newer version’s history stays where it is, and the page says so', async () => {
  const saved = { format: 3, value: 'anything' };
  const database = await saveRaw(saved);
  expect(await add(1)).toMatchObject({ matches: null, problem: { key: 'ui.storage.newer' } });
  expect([await database.getAllKeys('records'), await database.get('records', 'history')]).toEqual([
    ['history'],
    saved,
  ]);
});

test('a full history refuses another match, and drops none', async () => {
  const full = Array.from({ length: 5000 }, (_, index) => record(5000 - index));
  await withHistory(() => full);
  expect(await add(5001)).toMatchObject({ matches: null, problem: { key: 'ui.storage.pastLimit' } });
  expect((await withHistory()).matches).toEqual(full);
});

test('a browser without IndexedDB says that it cannot save', async () => {
  vi.stubGlobal('indexedDB', undefined);
  expect(await add(1)).toMatchObject({ matches: null, problem: { key: 'ui.storage.blocked' } });
});
