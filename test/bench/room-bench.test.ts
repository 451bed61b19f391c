import { expect, test } from 'vitest';
import { billOf, costOfIdling } from '#bench/room/cost.ts';
import { percentile } from '#bench/measure.ts';
import { playToPrep, startTable } from '#bench/room/table.ts';

test('the meter counts one row for an accepted request, none for a ping, and a wake after 10 s of quiet', () => {
  const { room, humans } = playToPrep(startTable(1, 1), 1);
  room.advance(60_000);
  const { rowsWritten, wakes, awakeMs } = room.meter;
  humans[0].socket.ask({ t: 'g.freeze' });
  room.advance(4000);
  humans[0].socket.ask({ t: 'ping' });
  expect(room.meter).toMatchObject({
    rowsWritten: rowsWritten + 1,
    wakes: wakes + 1,
    awakeMs: awakeMs + 14_000,
  });
});

test('a player with a budget sends exactly that many requests in each prep', () => {
  const { humans } = playToPrep(startTable(2, 1, { thinkMs: 3000, requestsPerPrep: 15 }), 3);
  expect(humans.map(({ prepRequests }) => prepRequests.length)).toEqual([30, 30]);
});

test('an idle hour of an untimed prep costs nothing', () => {
  expect(costOfIdling()).toEqual({ rowsWritten: 0, wakes: 0 });
});

test('the free plan ends at the first quota that runs out, and the price adds up every meter', () => {
  const usage = { workerRequests: 10, objectRequests: 1000, gbSeconds: 2, rowsWritten: 1500 };
  expect(billOf(usage)).toEqual({
    freeMatchesPerDay: 66,
    limitedBy: 'rowsWritten',
    dollarsPerMatch: 0.001678,
  });
  expect(billOf({ ...usage, gbSeconds: 260 })).toMatchObject({
    freeMatchesPerDay: 50,
    limitedBy: 'gbSeconds',
  });
});

test('a percentile is the sample of that rank', () => {
  const samples = Array.from({ length: 200 }, (_, index) => 200 - index);
  expect([50, 99, 100].map((percent) => percentile(samples, percent))).toEqual([100, 198, 200]);
});
