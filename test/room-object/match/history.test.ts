import { expect, test } from 'vitest';
import type { ServerMessageOf } from '#protocol/index.ts';
import type { FakeClient } from '#test/support/fake-room.ts';
import { replayIn } from '#test/support/replays.ts';
import { greet, must, spectate, startMatch } from '../table.ts';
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
  expect([room.writes, historyOf(onlooker, 4)]).toEqual([writes, during[3]]);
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
  expect(during).toEqual(recorded.slice(0, 4));
  expect(recorded.map(({ round }) => historyOf(host, round))).toEqual(recorded);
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
