import { expect, test } from 'vitest';
import type { ServerMessageOf } from '#protocol/index.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { replayIn } from '#test/support/replays.ts';
import { coopLobby, greet, must, runTo, SECOND, spectate, startMatch, toPrep } from '../table.ts';
import { playTo, startedTeam, teamLobby } from '../team.ts';

function historyOf(client: FakeClient, round: number): ServerMessageOf<'m.history'> {
  must(client, { t: 'room.history', round });
  return client.last('m.history');
}

test('a past round is told as its replay will have it, during the match and after it, with no write or seed', () => {
  const team = playTo(startedTeam({ humans: 2, bots: 1, leakers: [1] }), 'PREP', 5);
  const { room, host } = team;
  const onlooker = spectate(team);
  room.evict();
  const { writes } = room;
  const during = [1, 2, 3, 4].map((round) => historyOf(host, round));
  expect([room.writes, historyOf(onlooker, 4)]).toEqual([writes, { ...during[3], unspent: undefined }]);
  expect(during[0]!.battles.map(({ spec }) => spec.kind)).toEqual(['normal', 'normal', 'normal', 'unite']);
  expect(JSON.stringify(during)).not.toContain(room.stored.play!.match.seed);

  playTo(team, 'RESULT');
  must(host, { t: 'room.replay' });
  const recorded = replayIn(host.last('m.replay'))
    .rounds.slice(1)
    .map(({ round, battles, standings }) => ({
      t: 'm.history',
      round,
      standings,
      battles: battles.map(({ spec, result }) => ({
        spec,
        seconds: result!.time,
        damage: Object.fromEntries(
          Object.entries(result!.perPlayer).map(([id, { damageDealt }]) => [id, damageDealt]),
        ),
      })),
    }));
  const after = recorded.map(({ round }) => historyOf(host, round));
  expect(during).toEqual(after.slice(0, 4));
  expect(after.map(({ outcome: _outcome, unspent: _unspent, ...rest }) => rest)).toEqual(recorded);
});

test("a round's outcome gives what each seat's leaks cost, after a unite too, and the leader's end", () => {
  const team = playTo(startedTeam({ humans: 2, leakers: [1] }), 'PREP', 2);
  const { host } = team;
  const lps = host.last('m.public').players.map(({ lp }) => lp);
  expect([lps, historyOf(host, 1).outcome]).toEqual([
    [200, 199],
    {
      seats: [
        { seat: 0, lp: 200, places: 8, loss: 0, stopped: 0 },
        { seat: 1, lp: 200, places: 8, loss: 1, stopped: 2 },
      ],
    },
  ]);
  playTo(team, 'UNITE');
  expect(historyOf(host, 2).outcome).toBeUndefined();

  playTo(team, 'RESULT');
  must(host, { t: 'room.replay' });
  const { bossHpLeft, teamLpLeft } = replayIn(host.last('m.replay')).rounds[14]!.battles[0]!.result!;
  expect(historyOf(host, 14).outcome!.leader).toEqual({ hpLeft: bossHpLeft, lpLeft: teamLpLeft });
});

test('a player is told only their own unspent funds, which outlast an eviction and end with the match', () => {
  const team = playTo(startedTeam({ humans: 2, leakers: [1] }), 'PREP', 1);
  const viewers = [...team.players, spectate(team)];
  const { funds, shop } = team.host.last('m.private');
  playTo(team, 'PREP', 2);
  team.room.evict();
  expect(viewers.map((viewer) => historyOf(viewer, 1).unspent)).toEqual([
    funds - shop.slots[0]!.price,
    funds,
    undefined,
  ]);
  playTo(team, 'RESULT');
  startMatch(team);
  expect(team.room.stored.seats.map(({ unspent }) => unspent)).toEqual([undefined, undefined]);
});

test('a spectator who saw the end gets the result again on a new socket, and one who came later gets none', () => {
  const team = startedTeam();
  const { token, name } = spectate(team).last('welcome');
  playTo(team, 'RESULT');
  team.room.evict();
  const again = team.room.connect();
  must(again, { t: 'hello', name, token });
  expect([again.last('m.result'), spectate(team).find('m.result')]).toEqual([
    team.host.last('m.result'),
    undefined,
  ]);
});

test('the present round has no history until its first battles are over, and a later one has none', () => {
  const team = playTo(startedTeam({ humans: 2, bots: 1, leakers: [1] }), 'PREP', 1);
  const kindsIn = (round: number) => historyOf(team.host, round).battles.map(({ spec }) => spec.kind);
  expect(kindsIn(1)).toEqual([]);
  playTo(team, 'COMBAT');
  expect(kindsIn(1)).toEqual([]);
  playTo(team, 'UNITE');
  expect([kindsIn(1), kindsIn(2)]).toEqual([['normal', 'normal', 'normal'], []]);
});

test('history needs a match, and a place in its room', () => {
  const team = teamLobby();
  expect(team.host.ask({ t: 'room.history', round: 1 })).toBe('WRONG_PHASE');
  startMatch(team);
  expect(greet(team.room).ask({ t: 'room.history', round: 1 })).toBe('NOT_IN_ROOM');
});

test('funds that the AI spends for a player who drops at the deadline do not count as unspent', () => {
  const table = toPrep(coopLobby(2));
  const { room, host, players } = table;
  const guest = players[1]!;
  must(host, { t: 'g.ready', ready: true });
  room.advance(room.stored.play!.dueAt! - room.now - SECOND);
  guest.drop();
  runTo(table, 'COMBAT');
  const spent = room.stored.play!.match.players[1]!.stats.gold;
  expect([spent, room.stored.seats.map(({ unspent }) => unspent?.[1])]).toEqual([4, [4, undefined]]);
});
