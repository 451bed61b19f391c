import { cpSync, globSync, mkdtempSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, inject, test } from 'vitest';
import { KEEPALIVE_FRAME } from '#protocol/index.ts';
import { startServer, type TestServer } from '#test/support/server.ts';
import { createRoom, must, startToPrep } from './player.ts';

/** workerd puts an object to sleep after 10 idle seconds. */
const IDLE_SECONDS = 13;

let server: TestServer;
afterEach(() => server.stop());

/** Every row of every database, the runtime's own record of alarms included. Read from a copy. */
function storedRows(): unknown[] {
  const copy = mkdtempSync(`${server.stateDir}-copy-`);
  cpSync(server.stateDir, copy, { recursive: true });
  return globSync(`${copy}/**/*.sqlite`)
    .sort()
    .flatMap((file) => {
      const database = new DatabaseSync(file);
      const tables = database.prepare(`SELECT name FROM sqlite_master WHERE type = 'table'`).all();
      const rows = tables.flatMap(({ name }) =>
        database.prepare(`SELECT * FROM ${name}`, { readBigInts: true }).all(),
      );
      database.close();
      return rows;
    });
}

test('in an idle prep the object sleeps: keepalives are echoed with no wake and no write, and patches go on after', async () => {
  server = await startServer({ TIME_SCALE: '40' }, inject('buildDir'));
  const client = await startToPrep(await createRoom(server.url, { patches: true }));
  const wakes = (): number => server.logs.filter(({ event }) => event === 'room.loaded').length;
  const stored = storedRows();
  client.take();

  for (let second = 1; second <= IDLE_SECONDS; second++) {
    await sleep(1000);
    client.raw(KEEPALIVE_FRAME);
    await client.until(() => client.all('ka').length === second);
  }
  expect(client.take()).toEqual(Array(IDLE_SECONDS).fill({ t: 'ka' }));
  expect([wakes(), storedRows()]).toEqual([0, stored]);

  // Only an object that had been unloaded has to load its room.
  const patches = client.patches.length;
  await must(client, { t: 'g.freeze' });
  expect(client.patches.slice(patches).map(({ view }) => view)).toEqual(['m.private']);
  expect(client.last('m.private').shop.frozen).toBe(true);
  await expect.poll(wakes).toBe(1);
  expect(storedRows()).not.toEqual(stored);
});
