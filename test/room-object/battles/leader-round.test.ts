import { expect, test } from 'vitest';
import { perfectClaim } from '#test/support/results.ts';
import { countVerification } from '#test/support/server.ts';
import {
  coopLobby,
  fight,
  honestResult,
  momentOf,
  must,
  reportHonestly,
  runTo,
  SECOND,
  soloLobby,
  toPrep,
} from '../table.ts';

function soloLeader(variables: Record<string, string> = {}) {
  const table = toPrep(soloLobby(variables), 9);
  const start = fight(table);
  return { ...table, start, battleId: start.battleId, boss: start.spec.boss! };
}

test('an empty board loses to the leader: b.end follows the result, and the match ends 3 s later', () => {
  const table = soloLeader();
  const { room, host, start, battleId } = table;
  expect(host.last('m.public')).toMatchObject({
    deadline: start.startAt + 120 * SECOND,
    overtimeAt: start.startAt + 150 * SECOND,
  });
  const { time } = reportHonestly(table);
  expect(host.all('b.end')).toEqual([{ t: 'b.end', battleId, fieldId: 'b1', reason: 'forced' }]);
  runTo(table, 'RESULT');
  expect(room.now).toBe(momentOf(start, time) + 3 * SECOND);
  expect(host.last('m.result').reason).toBe('defeat');
});

test('a forged kill of the leader is overruled', () => {
  const table = soloLeader();
  const { room, host, start, battleId, boss } = table;
  host.tell({ t: 'b.progress', battleId, gt: 1, killed: 0, total: 0, bossDmg: boss.poolHp, done: true });
  must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
  runTo(table, 'RESULT');
  expect(host.last('m.result').reason).toBe('defeat');
  expect(room.logged('match.ended')).toMatchObject([
    { checked: 1, mismatches: 1, rejected: 0, takeovers: 0 },
  ]);
});

test('a result is held for at least 5 game seconds', () => {
  const { room, host, start, battleId } = soloLeader({ VERIFY: 'off' });
  must(host, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
  room.advance(2499);
  expect(host.find('b.end')).toBeUndefined();
  room.advance(1);
  expect(host.last('b.end').reason).toBe('cleared');
});

test('progress comes back as b.pool, overtime included, at most 4 times a second', () => {
  const { room, host, battleId, boss } = soloLeader();
  const report = (gt: number, bossDmg: number): void =>
    host.tell({ t: 'b.progress', battleId, gt, killed: 0, total: 0, leaks: 2, bossDmg });
  report(10, 100.5);
  room.advance(249);
  report(11, 200);
  room.advance(1);
  report(307, 300);
  expect(host.all('b.pool')).toEqual([
    {
      t: 'b.pool',
      hp: boss.poolHp - 100.5,
      max: boss.poolMax,
      teamLp: boss.teamLp - 2,
      acked: { b1: 100.5 },
    },
    { t: 'b.pool', hp: boss.poolHp - 300, max: boss.poolMax, teamLp: boss.teamLp - 5, acked: { b1: 300 } },
  ]);
});

test('an authority that sends no progress for 12 s loses the battle, and an eviction does not change when', () => {
  const { room, host, battleId } = soloLeader({ VERIFY: 'off' });
  room.advance(5 * SECOND);
  host.tell({ t: 'b.progress', battleId, gt: 10, killed: 0, total: 0 });
  room.evict();
  room.advance(12 * SECOND - 1);
  must(host, { t: 'ping' });
  expect(host.find('b.end')).toBeUndefined();
  room.advance(1);
  expect(room.logged('battle.takeover')).toMatchObject([{ battleId, cause: 'silent' }]);
});

test('with VERIFY=off a result is due 15 s after overtime would have emptied the LP', () => {
  const { room, host, start, battleId, boss } = soloLeader({ VERIFY: 'off' });
  while (!host.find('b.end')) {
    host.tell({ t: 'b.progress', battleId, gt: 0, killed: 0, total: 0 });
    room.advance(SECOND);
  }
  expect(room.now).toBe(start.startAt + (150 + boss.teamLp + 15) * SECOND);
  expect(room.logged('battle.takeover')).toMatchObject([{ cause: 'late' }]);
});

test('two pairs fight one battle, which passes down the seats and then to the room', () => {
  const table = toPrep(coopLobby(3, { VERIFY: 'off' }), 14);
  const { room, players } = table;
  const start = fight(table);
  const { battleId } = start;
  const [first, second, third] = players;
  expect(players.map((player) => player.last('b.start'))).toMatchObject([
    { battleId, fieldId: 'b1', authoritative: true },
    { battleId, fieldId: 'b1', authoritative: false },
    { battleId, fieldId: 'b2', authoritative: false },
  ]);

  must(first!, { t: 'b.result', battleId, result: perfectClaim(start.spec, 1) });
  expect(second!.last('b.start').authoritative).toBe(true);
  second!.drop();
  expect(third!.last('b.start')).toMatchObject({ fieldId: 'b2', authoritative: true });
  runTo(table, 'RESULT');

  expect(room.logged('battle.takeover').map(({ cause }) => cause)).toEqual(['rejected', 'gone', 'silent']);
  expect(countVerification(room.logs).rejected).toBe(1);
  expect(first!.all('b.start')).toHaveLength(1);
  expect(third!.last('b.end')).toEqual({ t: 'b.end', battleId, fieldId: 'b2', reason: 'forced' });
  expect(room.now).toBe(momentOf(start, honestResult(table, start).time) + 3 * SECOND);
});
