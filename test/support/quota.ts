// Makes a real server's storage fail as it does once the free quota is spent.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { QUOTA_SPENT } from './fake-room.ts';
import type { TestServer } from './server.ts';

/** Runs the statement on every stored room, or on each object that has `table`, while the server is down. */
export async function alterRooms(server: TestServer, statement: string, table = 'snapshot'): Promise<void> {
  await server.kill();
  for (const file of globSync(join(server.stateDir, '**', '*.sqlite'))) {
    const database = new DatabaseSync(file);
    if (database.prepare('SELECT 1 FROM sqlite_master WHERE name = ?').get(table)) database.exec(statement);
    database.close();
  }
  await server.start();
}

export const spendQuota = (server: TestServer): Promise<void> =>
  alterRooms(
    server,
    `CREATE TRIGGER quota BEFORE INSERT ON snapshot BEGIN SELECT RAISE(ABORT, '${QUOTA_SPENT}'); END`,
  );

export const renewQuota = (server: TestServer): Promise<void> => alterRooms(server, 'DROP TRIGGER quota');
