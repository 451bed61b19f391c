import { expect, test } from 'vitest';
import { Table } from '#test/sim/match/table.ts';
import { forecastKey } from '#web/features/match/leader-forecast/forecast-key.ts';

/** Whether p0's forecast runs again after the change. Each player has one operator on the board. */
function reruns(round: number, change: (table: Table) => void): boolean {
  const table = Table.inPrep({ difficulty: 'NORMAL', seats: 'HH', round });
  for (const playerId of ['p0', 'p1']) table.deploy('pyre-1', 10, 4, { playerId });
  const key = (): string =>
    forecastKey({ match: { ...table.shared(), ruleset: table.match.ruleset }, own: table.own(), boards: [] });
  const before = key();
  change(table);
  return key() !== before;
}

test('the forecast runs again for a new operator or new layers, and not for a refresh', () => {
  expect(reruns(9, (table) => table.deploy('rime-1', 9, 4))).toBe(true);
  expect(reruns(9, (table) => (table.player.layers.pyre = 5))).toBe(true);
  expect(reruns(9, (table) => table.do({ t: 'g.refresh' }))).toBe(false);
});

test("a turn of a piece counts only in the leader's prep", () => {
  const turn = ({ player }: Table): void => void (player.board[0]!.dir = 'UP');
  expect([reruns(13, turn), reruns(14, turn)]).toEqual([false, true]);
});

test("a teammate's layers count once they are ready", () => {
  const gain = (table: Table): void => void (table.playerOf('p1').layers.pyre = 5);
  expect(reruns(9, gain)).toBe(false);
  expect(reruns(9, (table) => (gain(table), table.do({ t: 'g.ready', ready: true }, 'p1')))).toBe(true);
});
