import { expect, test } from 'vitest';
import { Pages } from '#directory/pages.ts';
import { parseTransferCode, TRANSFER, type Transfer } from '#protocol/transfer.ts';
import { plainContent } from '#test/fixtures/match-content.ts';
import { FakeDirectory } from '#test/support/fake-directory.ts';
import { idOfCode, seal, unseal } from '../../worker/transfer/sealing.ts';

const NOW = Date.UTC(2030, 0, 1);
const CODE = 'ABCD2345WXYZ';
const CARRIED: Transfer = { playerKey: 'a'.repeat(32), nickname: 'श्रीनिवास राव' };

const keep = (directory: FakeDirectory, id: string, address = '192.0.2.1', now = NOW): string | null =>
  directory.wake().keepTransfer({ id, sealed: `sealed ${id}` }, address, now);

const storedIds = ({ platform }: FakeDirectory): unknown[] =>
  new Pages<{ id: string }>(platform.sql, 'transfer_pages').all().map(({ id }) => id);

test.each([
  ['abcd-2345-wxyz', CODE],
  [' ABCD 2345\u2013WXYZ\n', CODE],
  ['ａｂｃｄ－２３４５－ｗｘｙｚ', CODE],
  [`http://192.0.2.1:8787/#device/${CODE}`, CODE],
  ['ABCD-2345-WXY', null],
  ['ABCD-2345-WXY0', null],
  ['', null],
])('%j is read as the code %s', (typed, code) => {
  expect(parseTransferCode(typed)).toBe(code);
});

test('what is sealed opens with its code, and with neither another code nor the id that it is stored under', async () => {
  const { id, sealed } = await seal(CODE, CARRIED);
  expect([id, await unseal(CODE, sealed)]).toEqual([idOfCode(CODE), CARRIED]);
  for (const other of ['ABCD2345WXY2', id]) {
    await expect(unseal(other, sealed)).rejects.toMatchObject({ name: 'OperationError' });
  }
});

test('a transfer outlasts an eviction, is given once, and is then gone from storage', () => {
  const directory = new FakeDirectory(plainContent);
  keep(directory, 'a');
  directory.evict();
  const take = (): string | null => directory.wake().takeTransfer('a', NOW + TRANSFER.lifeMs - 1);
  expect([take(), take(), storedIds(directory)]).toEqual(['sealed a', null, []]);
});

test('a transfer is refused after 5 minutes even if the alarm is late', () => {
  const directory = new FakeDirectory(plainContent);
  keep(directory, 'a');
  expect(directory.wake().takeTransfer('a', NOW + 5 * 60_000)).toBeNull();
});

test('the alarm deletes what has expired, and is needed again only while more waits', () => {
  const directory = new FakeDirectory(plainContent);
  keep(directory, 'a');
  keep(directory, 'b', '192.0.2.1', NOW + 1000);
  const next = directory.wake().dropExpiredTransfers(NOW + TRANSFER.lifeMs);
  expect([next, storedIds(directory)]).toEqual([NOW + TRANSFER.lifeMs + 1000, ['b']]);
  expect([directory.wake().dropExpiredTransfers(next!), storedIds(directory)]).toEqual([null, []]);
});

test('an address has at most 8 codes waiting and the site 200, and neither a refusal nor a guess writes', () => {
  const directory = new FakeDirectory(plainContent);
  for (let count = 0; count < 200; count++) {
    expect(keep(directory, `id ${count}`, `192.0.2.${Math.floor(count / 8)}`)).toBeNull();
  }
  const { rowsWritten } = directory;
  expect([
    keep(directory, 'more', '192.0.2.0'),
    keep(directory, 'more', '192.0.2.99'),
    directory.wake().takeTransfer('guess', NOW),
    directory.rowsWritten,
  ]).toEqual(['address', 'site', null, rowsWritten]);
  expect(keep(directory, 'later', '192.0.2.0', NOW + TRANSFER.lifeMs)).toBeNull();
});

test("making and using codes without end stops at the address's share of the day's budget", () => {
  const directory = new FakeDirectory(plainContent, { DAILY_BUDGET: '100000' });
  let made = 0;
  while (made < 4000 && keep(directory, 'a') === null) {
    directory.wake().takeTransfer('a', NOW);
    made++;
  }
  expect([made, keep(directory, 'a'), keep(directory, 'a', '192.0.2.2')]).toEqual([1980, 'ALLOWANCE', null]);
});
