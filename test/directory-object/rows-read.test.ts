// The free plan has 5 million rows read for its 100,000 requests, so a call may read 50.
import { beforeAll, expect, test } from 'vitest';
import type { Directory } from '#directory/directory.ts';
import { DAILY_LIMITS, dateOf } from '#protocol/daily-board.ts';
import type { DirectoryNotice } from '#protocol/directory.ts';
import { hashOfKey } from '#protocol/key-hash.ts';
import { TRANSFER } from '#protocol/transfer.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { DAY } from '#test/room-object/table.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { RULES } from '#test/support/fake-room.ts';

const NOW = Date.UTC(2030, 1, 1, 12);
const [TODAY, YESTERDAY] = [dateOf(NOW), dateOf(NOW - DAY)];
const CROWD = 500;
const site = new FakeDirectory(plainContent, { ADMIN_KEY: 'the key of this test site' });

const attemptOf = (date: string, id: string) => ({ date, attemptId: id, keyHashes: [hashOfKey(id)] });
const claimOf = (date: string, id: string) => ({
  t: 'daily.claim' as const,
  ...attemptOf(date, id),
  tryNo: 1,
  begunBy: [],
});
const scoreOf = (date: string, id: string, score: number): DirectoryNotice => ({
  t: 'daily.score',
  ...{ date, attemptId: id, score, mode: 'solo', rules: RULES, bots: 0, endedAt: Date.parse(date) },
  players: [{ name: 'Ada', keyHash: hashOfKey(id) }],
  replay: 'file',
});
const reportOf = (code: string): DirectoryNotice => ({
  t: 'report',
  ...{ code, version: 1, mode: 'coop', difficulty: 'HARD', players: 1, listing: null },
  ...{ isAttended: true, inMatch: false, isDaily: false },
});

beforeAll(() => {
  const directory = site.wake();
  for (let daysAgo = DAILY_LIMITS.daysKept; daysAgo >= 0; daysAgo--) {
    const now = NOW - daysAgo * DAY;
    for (let index = 0; index < (daysAgo <= 1 ? CROWD : 1); index++)
      directory.hear([claimOf(dateOf(now), `id${index}`), scoreOf(dateOf(now), `id${index}`, index)], now);
  }
  for (let index = 0; index < CROWD; index++) directory.hear([reportOf(`room${index}`)], NOW);
  for (let index = 0; index < TRANSFER.inAll; index++)
    directory.keepTransfer({ id: `code${index}`, sealed: 'sealed' }, `address ${index}`, NOW);
  directory.writeSiteNotice('Hello', NOW);
});

function rowsReadBy(work: () => unknown): number {
  const before = site.rowsRead;
  work();
  return site.rowsRead - before;
}

test('every row that a query looks at is counted, whether or not it is returned', () => {
  const count = (where: string): number =>
    rowsReadBy(() => site.platform.sql(`SELECT id FROM daily_replays WHERE ${where}`));
  expect([count(`file = 'none'`), count(`date = '${TODAY}' AND file = 'none'`)]).toEqual([229, 100]);
});

const hear = (notice: DirectoryNotice) => (directory: Directory) => directory.hear([notice], NOW);
const quick = { difficulty: 'HARD', format: 'full', mayCreate: true, address: null, payer: 'a' } as const;

// 3 rows are the rooms, which each waking reads, 3 a day's attempts, and 30 the earlier days.
test.each<[string, number, (directory: Directory) => unknown]>([
  ["today's board", 36, (directory) => directory.dailyBoard({}, NOW)],
  ['an earlier board', 36, (directory) => directory.dailyBoard({ date: YESTERDAY }, NOW)],
  ['a board of unknown rules', 36, (directory) => directory.dailyBoard({ rules: 'other' }, NOW)],
  ['the rank of the last entry', 36, (directory) => directory.dailyBoard({ entry: 'id0' }, NOW)],
  ['a replay', 4, (directory) => directory.dailyReplay(YESTERDAY, 'id499', NOW)],
  ['the list', 3, (directory) => directory.listRooms(NOW)],
  ['quick play', 6, (directory) => directory.holdPlace({ ...quick, avoid: [] }, NOW)],
  ['a vacant code', 3, (directory) => directory.foundVacant('NOROOM', NOW)],
  ['the notice', 4, (directory) => directory.siteNotice(NOW)],
  ['a socket', 4, (directory) => directory.admit('a', 'enter', NOW)],
  ['a refused one-time code', 5, (directory) => directory.keepTransfer({ id: 'more', sealed: '' }, 'a', NOW)],
  ['a guess at a one-time code', 4, (directory) => directory.takeTransfer('guess', NOW)],
  ['a report', 4, hear(reportOf('room500'))],
  ['daily.check', 7, hear({ t: 'daily.check', ...attemptOf(TODAY, 'new') })],
  ['daily.claim', 8, hear(claimOf(TODAY, 'new'))],
  ['daily.score', 8, hear(scoreOf(TODAY, 'new', 9999))],
  ['daily.release', 7, hear({ ...claimOf(TODAY, 'other'), t: 'daily.release', keyHashes: [] })],
])(
  'with 500 rooms, 500 attempts a day and 200 codes, %s wakes the directory for %i rows',
  (_, rows, call) => {
    site.evict();
    expect(rowsReadBy(() => call(site.wake()))).toBe(rows);
  },
);

test('entries on all pages are ranked together', () => {
  const { board, entry, totals } = site.wake().dailyBoard({ date: YESTERDAY, entry: 'id0' }, NOW)!;
  expect([board[0]!.score, board.at(-1)!.score, entry!.rank, totals.solo]).toEqual([499, 400, 500, 500]);
});
