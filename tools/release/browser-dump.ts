// A browser's storage as JSON. It knows nothing of what the records mean, so it outlives any format.
import 'fake-indexeddb/auto';
import { indexedDB } from 'fake-indexeddb';
import { openDB } from 'idb';
import { MemoryStorage } from '#test/support/memory-storage.ts';

/** Bytes are `{ base64 }`. */
type Entry = [key: unknown, value: unknown];

export interface BrowserDump {
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
  indexedDB: { name: string; version: number; stores: Record<string, Entry[]> }[];
}

const localStorage = new MemoryStorage();
const sessionStorage = new MemoryStorage();

/** As much of a page as its storage code touches. */
export function stubBrowser(): void {
  const ignore = (): void => {};
  Object.assign(globalThis, {
    ...{ localStorage, sessionStorage, addEventListener: ignore, matchMedia: () => ({ matches: false }) },
    document: { documentElement: { style: { setProperty: ignore } } },
  });
}

const asJson = (value: unknown): unknown =>
  value instanceof ArrayBuffer ? { base64: Buffer.from(value).toString('base64') } : value;

export async function dumpBrowser(): Promise<BrowserDump> {
  const databases: BrowserDump['indexedDB'] = [];
  for (const { name = '' } of await indexedDB.databases()) {
    const database = await openDB(name);
    const stores: Record<string, Entry[]> = {};
    for (const store of database.objectStoreNames) {
      const [keys, values] = [await database.getAllKeys(store), await database.getAll(store)];
      stores[store] = values.map((value, index) => [keys[index], asJson(value)]);
    }
    databases.push({ name, version: database.version, stores });
    database.close();
  }
  return {
    localStorage: Object.fromEntries(localStorage),
    sessionStorage: Object.fromEntries(sessionStorage),
    indexedDB: databases,
  };
}
