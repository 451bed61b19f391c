// The real directory logic, with its storage in memory.
import { createHash } from 'node:crypto';
import { DatabaseSync } from 'node:sqlite';
import { Directory } from '#directory/directory.ts';
import { readVariables, settingsSchema } from '#protocol/variables.ts';
import type { DirectoryEnv, DirectoryPlatform, SqlValue } from '#directory/context.ts';
import type { Content } from '#sim/content.ts';
import { RULES } from './fake-room.ts';

/** SQLite tries the first condition on each row that the key has not ruled out. */
const withCount = (query: string): string =>
  query.replace(
    /\b(FROM \w+)(\s+WHERE)?/g,
    (_, from: string, where?: string) => `${from} WHERE counted()${where ? ' AND' : ''}`,
  );

export class FakeDirectory {
  /** Rows changed, as Cloudflare bills them. */
  rowsWritten = 0;
  /** Rows that a query's search or scan has looked at. */
  rowsRead = 0;
  readonly logs: object[] = [];
  readonly env: DirectoryEnv;
  #database = this.#newDatabase();
  #directory: Directory | null = null;
  #draws = 0;

  constructor(content: Content, variables: Record<string, string> = {}) {
    this.env = {
      content,
      rules: RULES,
      settings: readVariables(settingsSchema, variables),
      randomBytes: (length) =>
        createHash('sha256').update(`directory ${this.#draws++}`).digest().subarray(0, length),
    };
  }

  wake(): Directory {
    return (this.#directory ??= new Directory(this.platform, this.env));
  }

  evict(): void {
    this.#directory = null;
  }

  /** Loses all that it has stored. */
  empty(): void {
    this.#database = this.#newDatabase();
    this.evict();
  }

  #newDatabase(): DatabaseSync {
    const database = new DatabaseSync(':memory:');
    database.function('counted', () => ++this.rowsRead);
    return database;
  }

  readonly platform: DirectoryPlatform = {
    sql: <Row extends Record<string, SqlValue>>(query: string, ...params: SqlValue[]) => {
      const changes = () => Number(this.#database.prepare('SELECT total_changes() AS n').get()!.n);
      const before = changes();
      const rows = this.#database.prepare(withCount(query)).all(...params);
      this.rowsWritten += changes() - before;
      return rows.map((row) => ({ ...row }) as Row);
    },
    transaction: (writes) => {
      this.#database.exec('BEGIN');
      try {
        const result = writes();
        this.#database.exec('COMMIT');
        return result;
      } catch (error) {
        this.#database.exec('ROLLBACK');
        throw error;
      }
    },
    log: (line) => void this.logs.push(line),
  };
}
