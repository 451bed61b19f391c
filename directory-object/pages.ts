// Items that are read all together, stored many to a row. Cloudflare counts each row that a query looks at,
// and memory is no cache to count on: a caller who pauses for 10 s finds the directory asleep each time.
import type { DirectoryPlatform } from './context.ts';

/** An item has at most about 6 KB, and a row may have 2 MB. */
export const ITEMS_PER_PAGE = 200;

// Without a rowid, a write is billed as one row and not two.
export const pagesTable = (table: string): string =>
  `CREATE TABLE IF NOT EXISTS ${table} (part TEXT, page INTEGER, items TEXT, PRIMARY KEY (part, page)) WITHOUT ROWID`;

/** One part of such a table. Each change writes one row. */
export class Pages<Item> {
  readonly #sql: DirectoryPlatform['sql'];
  readonly #table: string;
  readonly #part: string;
  readonly #pages = new Map<number, Map<string, Item>>();

  constructor(sql: DirectoryPlatform['sql'], table: string, part = '') {
    this.#sql = sql;
    this.#table = table;
    this.#part = part;
    const rows = sql<{ page: number; items: string }>(
      `SELECT page, items FROM ${table} WHERE part = ?`,
      part,
    );
    for (const { page, items } of rows) this.#pages.set(page, new Map(JSON.parse(items)));
  }

  all(): Item[] {
    return [...this.#pages.values()].flatMap((items) => [...items.values()]);
  }

  get(key: string): Item | undefined {
    return this.#pageWith(key)?.[1].get(key);
  }

  set(key: string, item: Item): void {
    const [page, items] = this.#pageWith(key) ?? this.#pageWithSpace();
    this.#write(page, items.set(key, item));
  }

  delete(key: string): void {
    const found = this.#pageWith(key);
    if (found?.[1].delete(key)) this.#write(...found);
  }

  #pageWith(key: string): [number, Map<string, Item>] | undefined {
    return [...this.#pages].find(([, items]) => items.has(key));
  }

  #pageWithSpace(): [number, Map<string, Item>] {
    let page = 0;
    while (this.#pages.get(page)?.size === ITEMS_PER_PAGE) page++;
    return [page, this.#pages.get(page) ?? new Map()];
  }

  #write(page: number, items: Map<string, Item>): void {
    if (items.size === 0) {
      this.#pages.delete(page);
      this.#sql(`DELETE FROM ${this.#table} WHERE part = ? AND page = ?`, this.#part, page);
    } else {
      this.#pages.set(page, items);
      const json = JSON.stringify([...items]);
      this.#sql(`INSERT OR REPLACE INTO ${this.#table} VALUES (?, ?, ?)`, this.#part, page, json);
    }
  }
}
