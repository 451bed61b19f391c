// A real server's day cannot be set, so tests of the daily challenge keep clear of its end, and age what it stored.
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { dateOf, DAY_MS } from '#protocol/daily-board.ts';
import type { TestServer } from './server.ts';

/** Longer than a test may take. */
export const MIDNIGHT_MARGIN_MS = 150_000;

export async function clearOfMidnight(): Promise<void> {
  const left = DAY_MS - (Date.now() % DAY_MS);
  if (left < MIDNIGHT_MARGIN_MS) await sleep(left + 1000);
}

/** Restarts the server with all its attempts moved to yesterday, and returns that date. */
export async function moveDailyToYesterday(server: TestServer): Promise<string> {
  const yesterday = dateOf(Date.now() - DAY_MS);
  await server.kill();
  for (const path of globSync('**/*.sqlite', { cwd: server.stateDir })) {
    const database = new DatabaseSync(join(server.stateDir, path));
    if (database.prepare("SELECT name FROM sqlite_master WHERE name = 'daily_days'").get()) {
      database.prepare('UPDATE daily_days SET date = ?').run(yesterday);
      database.prepare('UPDATE daily_pages SET part = ?').run(yesterday);
      database.prepare('UPDATE daily_replays SET date = ?').run(yesterday);
    }
    database.close();
  }
  await server.start();
  return yesterday;
}
